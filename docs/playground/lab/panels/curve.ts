import { byId } from '../../dom';

export interface Point {
  readonly moves: number;
  readonly meanScore: number;
}

/** About as many as the chart has room for. Past that, neighbours are averaged. */
const MAX_POINTS = 120;

const short = new Intl.NumberFormat('en', { notation: 'compact' });

/** The next of 1, 2, 5, 10, 20, …, so that an axis ends at a round number and seldom changes. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return [1, 2, 5, 10].map((factor) => factor * power).find((round) => round >= value)!;
}

function thinOut(points: readonly Point[]): Point[] {
  const size = Math.ceil(points.length / MAX_POINTS);
  return Array.from({ length: Math.ceil(points.length / size) || 0 }, (_, index) => {
    const group = points.slice(index * size, (index + 1) * size);
    const total = group.reduce((sum, { meanScore }) => sum + meanScore, 0);
    return { moves: group.at(-1)!.moves, meanScore: total / group.length };
  });
}

/** Draws the mean score against the moves of training, in a box of 100 by 100. */
export function drawCurve(points: readonly Point[]): void {
  const shown = thinOut(points);
  const right = roundUp(shown.at(-1)?.moves ?? 0);
  const top = roundUp(Math.max(0, ...shown.map(({ meanScore }) => meanScore)));
  const places = shown.map(({ moves, meanScore }) => `${(100 * moves) / right},${100 - (100 * meanScore) / top}`);
  byId('curve').setAttribute('points', places.join(' '));
  byId('most-points').textContent = shown.length > 0 ? `${short.format(top)} points` : 'points';
  byId('most-moves').textContent = shown.length > 0 ? `${short.format(right)} moves` : 'moves';
}
