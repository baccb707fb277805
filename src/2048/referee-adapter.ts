import { declare } from '../core/contracts/capabilities';
import type { AdapterCapabilities } from '../core/contracts/derived-adapter';
import type { RefereeAdapter } from '../core/contracts/refereed-game';
import type { Game2048 } from './api';
import type { Tile } from './rules/board';
import { checkDirection, type Direction } from './rules/direction';
import { memoryField, type State2048, type View2048 } from './rules/state';

type Adapter2048 = RefereeAdapter<State2048, Direction, View2048, Tile, Pick<View2048, 'score' | 'won'>>;

function view({ board, score, won, over, memory }: State2048): View2048 {
  return { board, score, won, over, ...memoryField(memory) };
}

const capabilities: Omit<AdapterCapabilities, 'madeFor'> = {
  resultIn: (game: Game2048, state: State2048) => ({ score: state.score, won: game.hasWon(state) }),
  withoutSecret: (game: Game2048, state: State2048) => ({ ...state, random: game.options.randomSource.start('0') }),
};

/** `game` draws from the referee's source. */
export function createAdapter(game: Game2048): Adapter2048 {
  const { description, options, start, legalMoves, whyIllegal, play, step, isOver } = game;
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
  return declare(adapter, capabilities);
}
