/**
 * What a state is worth to everybody. A number is what player 0 gains and player 1 loses; a list has each player's gain.
 */
export type Worth = number | readonly number[];

/** The number 0 also stands for a list of zeros, whose length need not be known. */
export function gainOf(worth: Worth, player: number): number {
  return typeof worth !== 'number' ? worth[player]! : player === 0 ? worth : 0 - worth;
}

/** `sum + weight * worth`, for each player. */
export function plus(sum: Worth, worth: Worth, weight: number): Worth {
  if (typeof worth !== 'number') return worth.map((gain, player) => gainOf(sum, player) + weight * gain);
  return typeof sum === 'number' ? sum + weight * worth : sum;
}

export function mapWorth(worth: Worth, change: (gain: number) => number): Worth {
  return typeof worth === 'number' ? change(worth) : worth.map(change);
}

/** The place of the first of the highest gains. */
export function bestPlace(worths: readonly Worth[], player: number): number {
  let best = 0;
  for (let place = 1; place < worths.length; place++)
    if (gainOf(worths[place]!, player) > gainOf(worths[best]!, player)) best = place;
  return best;
}
