import { declare } from '../core/contracts/capabilities';
import type { BabylonGame } from './api';
import { decodeMove } from './moves';
import { checkState } from './state';

type BabylonAdapter = ReturnType<BabylonGame['forReferee']>;

export function createAdapter(game: BabylonGame): BabylonAdapter {
  const { description, start, legalMoves, whyIllegal, play, isOver, turn, winner } = game;
  const adapter: BabylonAdapter = {
    description,
    players: 2,
    start,
    legalMoves,
    whyIllegal,
    play,
    isOver,
    work: (moves) => start().stacks.length * moves,
    turn,
    view: checkState,
    publicView: checkState,
    decodeMove,
    result: (state) => ({ winner: winner(state) }),
  };
  return declare(adapter);
}
