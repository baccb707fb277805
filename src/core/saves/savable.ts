import { checkMethods, isRecord, refuse, within } from '../validation/checks';
import type { SavableGame } from './save';

export function checkSavable<State, Move>(game: SavableGame<State, Move>): void {
  checkMethods('game', game, ['legalMoves', 'play']);
  checkMethods('game.codec', game.codec, ['encodeState', 'decodeState', 'decodeMove', 'size']);
  const { description } = game;
  if (!isRecord(description) || typeof description.game !== 'string' || !isRecord(description.rules)) {
    refuse('invalid-option', 'game.description', '{ game, rules }', description);
  }
}

/** Decodes each item of a saved list, and gives the number of one that is damaged, counting from 1. */
export function decodeList<Item>(noun: string, list: unknown, decode: (data: unknown) => Item): Item[] {
  if (!Array.isArray(list)) refuse('invalid-save', `${noun}s`, 'a list', list);
  return list.map((data, index) => within(`${noun} ${index + 1}`, 'invalid-save', () => decode(data)));
}
