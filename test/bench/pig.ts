// The exact odds of Pig by value iteration, as a yardstick for the searches. It shares no code with them.
import type { PigMove, PigState } from '../../docs/examples/games/pig';

export function solvePig(goal: number) {
  const chances = new Float64Array(goal ** 3);
  const chance = (mine: number, theirs: number, atStake: number) =>
    mine + atStake >= goal ? 1 : chances[(mine * goal + theirs) * goal + atStake];
  function after(move: PigMove, mine: number, theirs: number, atStake: number) {
    if (move === 'hold') return 1 - chance(theirs, mine + atStake, 0);
    let sum = 1 - chance(theirs, mine, 0);
    for (let face = 2; face <= 6; face++) sum += chance(mine, theirs, atStake + face);
    return sum / 6;
  }
  for (let change = 1; change > 1e-13;) {
    change = 0;
    for (let place = chances.length - 1; place >= 0; place--) {
      const at = [Math.floor(place / goal ** 2), Math.floor(place / goal) % goal, place % goal] as const;
      if (at[0] + at[2] >= goal) continue;
      const best = Math.max(after('roll', ...at), at[2] > 0 ? after('hold', ...at) : 0);
      change = Math.max(change, Math.abs(best - chances[place]));
      chances[place] = best;
    }
  }
  const placeOf = ({ scores, turn, atStake }: PigState) => [scores[turn], scores[1 - turn], atStake] as const;
  return {
    /** That of the player to move. */
    chanceIn: (state: PigState) => chance(...placeOf(state)),
    /** How much of that a move gives away. */
    lossBy: (state: PigState, move: PigMove) => chance(...placeOf(state)) - after(move, ...placeOf(state)),
  };
}

/** Positions in which the player has a choice, with any scores and any points at stake. */
export function randomPositions(start: PigState, goal: number, count: number): PigState[] {
  let seed = 1;
  const below = (limit: number) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
  return Array.from({ length: count }, (_, index) => {
    const [mine, theirs] = [below(goal - 2), below(goal)];
    const turn = index % 2 ? 1 : 0;
    return { ...start, turn, scores: turn ? [theirs, mine] : [mine, theirs], atStake: 2 + below(goal - mine - 2) };
  });
}
