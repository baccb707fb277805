// A user's estimates and payoffs may have any size. A bot puts both on one scale, on which a win beats every estimate.
import type { Scale } from '../game/contest';
import { mapWorth, type Worth } from '../game/worth';

const LARGEST_ESTIMATE = 0.99;
/** The most that the size of a payoff adds to a win or a loss. */
const MARGIN = 0.001;
/** A value past this, either way, is all but certain to come from a win or a loss. */
export const CERTAIN = 0.998;

/** Rises from -1 to 1, and is nearly straight between `-size` and `size`. */
function squashed(gain: number, size: number): number {
  const share = Math.max(-1e6, Math.min(1e6, gain / (size || 1)));
  return share / Math.sqrt(1 + share * share);
}

/** 1 for those who have the most, and -1 for the others. If all have the same, only 1 and -1 are a win and a loss. */
export function sidesIn(ending: Worth): Worth {
  if (typeof ending === 'number') return Math.sign(ending);
  const most = Math.max(...ending);
  if (ending.every((gain) => gain === most)) return ending.map(() => (Math.abs(most) === 1 ? most : 0));
  return ending.map((gain) => (gain === most ? 1 : -1));
}

/** `size` is that of the largest estimate that has been seen. */
export function winScale(size: number): Scale {
  const estimate = (worth: Worth): Worth => mapWorth(worth, (gain) => LARGEST_ESTIMATE * squashed(gain, size));
  return {
    estimate,
    ending(worth) {
      const sides = sidesIn(worth);
      if (typeof worth === 'number') return (sides as number) + MARGIN * squashed(worth, 1);
      // Where nobody has won or lost, as when all play together for points, a payoff counts like an estimate.
      if ((sides as number[])[0] === 0) return estimate(worth);
      return worth.map((gain, player) => (sides as number[])[player]! + MARGIN * squashed(gain, 1));
    },
  };
}
