import { declare, isReplaced } from '../core/contracts/capabilities';
import { isOver } from '../core/contracts/legality';
import type { BabylonGame } from './api';
import { decodeMove } from './moves';
import { checkState, type BabylonState } from './state';

type BabylonAdapter = ReturnType<BabylonGame['forReferee']>;

/** The search names the winner by `payoff`, so the referee does too, unless `winner` alone was replaced. */
function winnerOf(game: BabylonGame, state: BabylonState): 0 | 1 | null {
  if (!isReplaced(game, 'payoff')) return game.winner(state);
  const payoff = isOver(game, state) ? game.payoff(state) : 0;
  return payoff > 0 ? 0 : payoff < 0 ? 1 : null;
}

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
  return declare(adapter, {
    resultIn: (derived: BabylonGame, state: BabylonState) => ({ winner: winnerOf(derived, state) }),
  });
}
