import { byId } from '../../dom';
import type { Lesson } from '../worker/training';

interface Point {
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

/** Draws the mean score against the moves of training, and that of random play, in a box of 100 by 100. */
export function drawCurve(lessons: readonly Lesson[], randomScore: number | undefined): void {
  const shown = thinOut(lessons.filter((lesson): lesson is Lesson & Point => lesson.meanScore !== null));
  const right = roundUp(shown.at(-1)?.moves ?? 0);
  const top = roundUp(Math.max(randomScore ?? 0, ...shown.map(({ meanScore }) => meanScore)));
  const heightOf = (score: number): number => 100 - (100 * score) / top;
  const places = shown.map(({ moves, meanScore }) => `${(100 * moves) / right},${heightOf(meanScore)}`);
  byId('curve').setAttribute('points', places.join(' '));
  const level = randomScore === undefined ? [] : [0, 100].map((across) => `${across},${heightOf(randomScore)}`);
  byId('random-play').setAttribute('points', level.join(' '));
  byId('most-points').textContent = level.length > 0 ? `${short.format(top)} points` : 'points';
  byId('most-moves').textContent = shown.length > 0 ? `${short.format(right)} moves` : 'moves';
}
