import { declare } from '../core/contracts/capabilities';
import type { RefereeAdapter } from '../core/contracts/refereed-game';
import type { Game2048 } from './api';
import type { RevealedTile, Step } from './events/step';
import { directionOf, type PlainRules } from './rules/plain-rules';
import type { State2048, View2048 } from './rules/state';
import { viewOf } from './rules/view';

type Adapter2048 = RefereeAdapter<State2048, string, View2048, RevealedTile, Pick<View2048, 'score' | 'won'>>;

export function revealedBy({ spawn, spawns: [, ...others] }: Step): RevealedTile {
  return others[0] ? { ...spawn!, others } : spawn!;
}

/** `game` draws from the referee's source. */
export function createAdapter(rules: PlainRules, game: Game2048<State2048, string>): Adapter2048 {
  const { description, start, legalMoves, whyIllegal, play, step, isOver } = game;
  const view = (state: State2048): View2048 => viewOf(rules, state);
  const adapter: Adapter2048 = {
    description,
    players: 1,
    start,
    legalMoves,
    whyIllegal,
    play,
    isOver,
    reveal: (state, move) => revealedBy(step(state, move)),
    work: (moves) => rules.size.rows * rules.size.columns * rules.startTiles + rules.workPerMove * moves,
    turn: () => 0,
    view,
    publicView: view,
    decodeMove: (data) => rules.directions[directionOf(rules, data)]!,
    result: ({ score, won }) => ({ score, won }),
  };
  return declare(adapter);
}
