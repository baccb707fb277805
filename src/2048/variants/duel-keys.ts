import { symmetriesOf } from '../geometry/symmetries';
import type { PlainRules } from '../rules/plain-rules';
import type { State2048 } from '../rules/state';
import { uniformTilesOf } from '../strategies/shortcuts';
import type { Duel, DuelState } from './duel-api';
import type { PowerUpState } from './power-up-moves';

type State = DuelState<State2048, string>;

function standing({ turn, won, movesLeft, position }: State): string {
  const { powerUps } = position as Partial<PowerUpState>;
  return `${turn}${Number(won)} ${powerUps?.remove ?? 0} ${powerUps?.swap ?? 0} ${movesLeft ?? ''}`;
}

/** All that a spawn policy, an evaluation or the functions of a copy could go by. */
function key(state: State): string {
  const { board, score, spawnCount, memory } = state.position;
  const rest = JSON.stringify([memory, state.placed]);
  return `${standing(state)} ${state.direction} ${score} ${spawnCount} ${rest} ${board.join(';')}`;
}

/**
 * `symmetricKey` holds only what decides the winner. That is known only if each empty cell is as likely, and no goal or
 * effect can tell a board from its mirror image.
 */
export function duelKeys(rules: PlainRules): Pick<Duel<State2048, string>, 'key' | 'symmetricKey'> {
  if (!uniformTilesOf(rules, 'uniform') || rules.goal || rules.effectRule) return { key };
  let symmetries: number[][] | undefined;
  function symmetricKey(state: State): string {
    const tiles = ([] as number[]).concat(...state.board);
    symmetries ??= symmetriesOf(rules).map((sources) => [...sources]);
    const texts = symmetries.map((sources) => sources.map((source) => tiles[source]).join());
    return `${standing(state)} ${state.placed?.length ?? 0} ${texts.reduce((least, text) => (text < least ? text : least))}`;
  }
  return { key, symmetricKey };
}
