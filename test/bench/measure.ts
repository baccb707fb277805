export function median(values: number[]) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** The mean, and its standard error. */
export function meanOf(values: readonly number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / Math.max(1, values.length - 1) / values.length) };
}

/**
 * Nanoseconds per unit of work for each contender, which does one batch and returns how many units that was.
 * They take turns, so that a busy moment on the machine hits them all. The first round warms up; the median counts.
 */
export function sideBySide<Name extends string>(contenders: Record<Name, () => number>, rounds = 7) {
  const entries = Object.entries(contenders) as [Name, () => number][];
  const samples = entries.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    entries.forEach(([, batch], index) => {
      const began = performance.now();
      const units = batch();
      if (round > 0) samples[index].push(((performance.now() - began) * 1e6) / units);
    });
  }
  return Object.fromEntries(entries.map(([name], index) => [name, median(samples[index])])) as Record<Name, number>;
}

export function reportRatio(label: string, ratio: number, goal: { atLeast: number } | { atMost: number }) {
  const [wanted, met] =
    'atLeast' in goal
      ? [`at least ${goal.atLeast}`, ratio >= goal.atLeast]
      : [`at most ${goal.atMost}`, ratio <= goal.atMost];
  console.log(`${label}: ${ratio.toPrecision(3)}× (goal: ${wanted}×, ${met ? 'met' : 'MISSED'})`);
}

/** For a goal that is a count or a share, and so the same on every machine. */
export function reportGoal(label: string, goal: string, met: boolean) {
  console.log(`${label} (goal: ${goal}, ${met ? 'met' : 'MISSED'})`);
}
