import { declare } from '../core/contracts/capabilities';
import type { RefereeAdapter } from '../core/contracts/refereed-game';
import type { Game2048 } from './api';
import type { Tile } from './rules/board';
import { checkDirection, type Direction } from './rules/direction';
import type { State2048, View2048 } from './rules/state';
import { viewOf } from './rules/view';

type Adapter2048 = RefereeAdapter<State2048, Direction, View2048, Tile, Pick<View2048, 'score' | 'won'>>;

/** `game` draws from the referee's source. */
export function createAdapter(game: Game2048): Adapter2048 {
  const { description, options, start, legalMoves, whyIllegal, play, step, isOver } = game;
  const view = (state: State2048): View2048 => viewOf(options, state);
  const adapter: Adapter2048 = {
    description,
    players: 1,
    start,
    legalMoves,
    whyIllegal,
    play,
    isOver,
    reveal: (state, direction) => step(state, direction).spawn!,
    work: (moves) => options.size.rows * options.size.columns * (options.startTiles + moves),
    turn: () => 0,
    view,
    publicView: view,
    decodeMove: checkDirection,
    result: ({ score, won }) => ({ score, won }),
  };
  return declare(adapter);
}
