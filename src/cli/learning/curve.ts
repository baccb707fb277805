import { whole } from '../terminal/progress';

const MAX_ROWS = 16;
const BAR_LENGTH = 40;
/** The two columns of numbers, and a space at the end so that no line wraps. */
const MARGIN = 29;

interface Stretch {
  moves: number;
  scores: number;
  samples: number;
}

/** The mean score over equal stretches of a training. However long that runs, it keeps only a few of them. */
export class LearningCurve {
  #stretches: Stretch[] = [];
  #movesPerStretch = 10_000;

  add(moves: number, score: number): void {
    while (moves > MAX_ROWS * this.#movesPerStretch) {
      const finer = this.#stretches;
      this.#stretches = [];
      this.#movesPerStretch *= 2;
      finer.forEach((stretch) => this.#include(stretch));
    }
    this.#include({ moves, scores: score, samples: 1 });
  }

  #include({ moves, scores, samples }: Stretch): void {
    const stretch = (this.#stretches[Math.ceil(moves / this.#movesPerStretch) - 1] ??= {
      moves,
      scores: 0,
      samples: 0,
    });
    stretch.moves = moves;
    stretch.scores += scores;
    stretch.samples += samples;
  }

  /** A chart, with no lines if no game has ended. */
  lines(movesBefore: number, width = Infinity): string[] {
    const barLength = Math.max(0, Math.min(BAR_LENGTH, width - MARGIN));
    const rows = this.#stretches
      .filter(Boolean)
      .map(({ moves, scores, samples }) => ({ moves, mean: scores / samples }));
    const highest = Math.max(1, ...rows.map(({ mean }) => mean));
    const line = (moves: string, score: string, bar = ''): string =>
      `${moves.padStart(14)}${score.padStart(12)}  ${bar}`.trimEnd();
    const chart = rows.map(({ moves, mean }) =>
      line(whole(movesBefore + moves), whole(mean), '#'.repeat(Math.round((barLength * mean) / highest))),
    );
    return chart.length === 0 ? [] : [line('moves', 'mean score'), ...chart];
  }
}
