import { checkOptions, isRecord, refuse } from '../core/validation/checks';

/** A search under way. It reports its progress at each pause. */
export type Task<Progress, Result> = Generator<Progress, Result, void>;

/**
 * The part of an `AbortSignal` that a search reads.
 *
 * @since 0.1.0
 */
export interface StopSignal {
  /** Whether to stop. */
  readonly aborted: boolean;
  /** What the promise then rejects with. */
  readonly reason?: unknown;
}

/**
 * What every async search takes, besides the options of its plain form.
 *
 * @since 0.1.0
 */
export interface AsyncOptions<Progress> {
  /** An `AbortSignal`. Once it is aborted, the promise rejects with its reason. */
  readonly signal?: StopSignal;
  /** Called each time that the search lets other work run, about every 10 ms. */
  readonly onProgress?: (progress: Progress) => void;
}

/**
 * How far an async search has come.
 *
 * @since 0.1.0
 */
export interface SolveProgress {
  /** The nodes visited so far. */
  readonly nodes: number;
}

/**
 * How far an async search has come, if it looks deeper round by round.
 *
 * @typeParam Result - What the search returns.
 * @since 0.1.0
 */
export interface SearchProgress<Result> extends SolveProgress {
  /** The result of the deepest round that is finished, or `null` if none is. */
  readonly best: Result | null;
}

/** One call of a search, which `runSync` and `runAsync` turn into its plain and its async form. */
export interface Job<Options, Progress, Result> {
  /** Those of the plain form. */
  readonly optionNames: readonly string[];
  start(options: Options, isAsync: boolean): Task<Progress, Result>;
}

const SLICE_MS = 10;

export function runSync<Options, Result>(job: Job<Options, unknown, Result>, options: Options): Result {
  checkOptions(options, job.optionNames);
  const task = job.start(options, false);
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

export async function runAsync<Options, Progress, Result>(
  job: Job<Options, Progress, Result>,
  options: Options & AsyncOptions<Progress>,
): Promise<Result> {
  checkOptions(options, [...job.optionNames, 'signal', 'onProgress']);
  const { signal, onProgress } = options;
  if (signal !== undefined && !(isRecord(signal) && typeof signal.aborted === 'boolean')) {
    refuse('invalid-option', 'signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    refuse('invalid-option', 'onProgress', 'a function', onProgress);
  }
  const task = job.start(options, true);
  try {
    for (;;) {
      if (signal?.aborted) throw signal.reason;
      const sliceEnd = performance.now() + SLICE_MS;
      let step = task.next();
      while (!step.done && performance.now() < sliceEnd) step = task.next();
      if (step.done) return step.value;
      onProgress?.(step.value);
      // A timer, unlike a resolved promise, lets input, rendering and other timers run.
      await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    // Runs the task's own `finally` blocks when it is abandoned half way.
    task.return(undefined as never);
  }
}
