// Holds a review against a player whose moves are known to be good.
import { reviewGame } from 'tilemerge/ai';

/** The games of seeds from 1, each as its states and its moves. */
export function gamesOf(game, player, count: number) {
  return Array.from({ length: count }, (_, index) => {
    const [states, moves] = [[], []];
    for (let state = game.start(index + 1); !state.over; state = game.play(state, moves.at(-1))) {
      states.push(state);
      moves.push(player.bestMove(state));
    }
    return { states, moves };
  });
}

/** Each move that loses a fifth of the points to come in a state of these games, as a game of its own. */
export function plantedMoves(game, exact, games) {
  return games
    .flatMap(({ states }) => states)
    .flatMap((state) => {
      const { bestMove, values } = exact.analyze(state);
      const losesAFifth = (move) => values[bestMove] > 0 && values[move] <= 0.8 * values[bestMove];
      return game
        .legalMoves(state)
        .filter(losesAFifth)
        .map((move) => ({ states: [state], moves: [move] }));
    });
}

export function countFaulted(game, network, games) {
  const judged = games.flatMap(({ states, moves }) => reviewGame(game, { start: states[0], moves }, { network }).moves);
  const faulted = judged.filter(({ verdict }) => verdict !== 'fine').length;
  return { faulted, all: judged.length, share: faulted / judged.length };
}
