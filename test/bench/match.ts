import type { TwoPlayerGame } from 'tilemerge';

/** Chooses a move. `seed` is the same for a whole game. */
export type Player<State, Move> = (state: State, seed: string) => Move | Promise<Move>;

/** Plays games in which the two take turns to begin, and counts them from the side of the first. */
export async function playMatch<State, Move>(
  game: TwoPlayerGame<State, Move>,
  start: State,
  players: [Player<State, Move>, Player<State, Move>],
  games: number,
) {
  const tally = { wins: 0, draws: 0, losses: 0 };
  for (let round = 0; round < games; round++) {
    const seat = round % 2;
    let state = start;
    while (game.legalMoves(state).length > 0) {
      const who = game.turn(state) === seat ? 0 : 1;
      state = game.play(state, await players[who](state, `game ${round}, player ${who}`));
    }
    const lead = seat === 0 ? game.payoff(state) : -game.payoff(state);
    tally[lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws']++;
  }
  return tally;
}
