import { refuse, within } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { checkJson } from '../validation/json';
import { parseJson } from '../validation/text';
import type { GameDescription } from './description';
import { envelopeOf, readEnvelope, whyOtherGame, writeEnvelope, type Envelope } from './envelope';
import { encodeWhole } from './round-trip';
import type { Codec } from './savable-game';

/**
 * What a save says about itself.
 *
 * @since 0.1.0
 */
export interface SaveDescription extends GameDescription {
  /** What it holds. `game.load`, {@link loadHistory} and {@link loadReplay} each open one kind. */
  readonly kind: 'state' | 'history' | 'replay';
  /** The version of the save format. */
  readonly version: number;
}

type Kind = SaveDescription['kind'];
type Save = Envelope<Kind> & Record<string, unknown>;

const OPENERS: Readonly<Record<Kind, string>> = { state: 'game.load', history: 'loadHistory', replay: 'loadReplay' };

export function writeSave(description: GameDescription, kind: Kind, content: Record<string, unknown>): string {
  return writeEnvelope('save', envelopeOf(kind, description), content);
}

export function saveState<State>(description: GameDescription, codec: Codec<State, unknown>, state: State): string {
  return writeSave(description, 'state', { state: encodeWhole(codec, state) });
}

export function parseSave(text: unknown): unknown {
  return parseJson('the save', text);
}

export function checkSave(parsed: unknown): Save {
  return readEnvelope('save', ['state', 'history', 'replay'], 'invalid-save', parsed);
}

/** Checks that a parsed save is of this kind, game and rules, and has `read` make sense of its content. */
export function openSave<Content>(
  description: GameDescription,
  kind: Kind,
  parsed: unknown,
  read: (save: Save) => Content,
): Content {
  const save = checkSave(parsed);
  const problem =
    save.game === description.game && save.kind !== kind
      ? `the save holds a ${save.kind}, not a ${kind}: open it with ${OPENERS[save.kind]}`
      : whyOtherGame('save', save, description);
  if (problem) throw new TilemergeError('invalid-save', problem);
  return within('the save is damaged', 'invalid-save', () => read(save));
}

/**
 * Decodes each item of a parsed list, and gives the number of one that is damaged, counting from 1. It works in place,
 * so that a long list is never in memory in both forms.
 */
export function decodeList<Item>(noun: string, list: unknown, decode: (data: unknown) => Item): Item[] {
  if (!Array.isArray(list)) refuse('invalid-save', `${noun}s`, 'a list', list);
  for (let index = 0; index < list.length; index++) {
    list[index] = within(`${noun} ${index + 1}`, 'invalid-save', () => decode(list[index]));
  }
  return list;
}

/**
 * Tells you which game and rules a save, a saved history or a replay belongs to, without loading it.
 *
 * @param text - The save.
 * @throws `invalid-save` if it is no tilemerge save or comes from a newer release, `limit-exceeded` past 64 MiB.
 * @example
 * ```ts
 * import { describeSave } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const game = create2048({ size: 5 });
 * const { kind, rules } = describeSave(game.save(game.start()));
 * [kind, rules['size']]; // => ['state', { rows: 5, columns: 5 }]
 * ```
 * @since 0.1.0
 */
export function describeSave(text: string): SaveDescription {
  const { kind, version, game, rules } = checkSave(parseSave(text));
  return checkJson("the save's rules", { kind, version, game, rules }, 'invalid-save') as unknown as SaveDescription;
}
