import { isRecord, refuse } from '../core/validation/checks';

/** A search that pauses every few thousand nodes, so that one piece of code serves the plain and the async form. */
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

export const ASYNC_OPTION_NAMES = ['signal', 'onProgress'] as const;

const SLICE_MS = 10;

export function runTask<Result>(task: Task<unknown, Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

export async function runTaskAsync<Progress, Result>(
  task: Task<Progress, Result>,
  { signal, onProgress }: AsyncOptions<Progress>,
): Promise<Result> {
  if (signal !== undefined && !(isRecord(signal) && typeof signal.aborted === 'boolean')) {
    refuse('invalid-option', 'signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    refuse('invalid-option', 'onProgress', 'a function', onProgress);
  }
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
