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
 * The extra options of every async search, for cancelling it and following its progress.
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

/** Runs a task for one slice of time. A task pauses about once a millisecond, which serves where the clock stands still. */
function runSlice<Progress, Result>(task: Task<Progress, Result>): IteratorResult<Progress, Result> {
  const began = performance.now();
  for (let pauses = 1; ; pauses++) {
    const step = task.next();
    const elapsed = performance.now() - began;
    if (step.done || (elapsed === 0 ? pauses : elapsed) >= SLICE_MS) return step;
  }
}

/**
 * Bun, Deno and workerd, each by a global of its own. They deliver messages before any timer. A search cannot find that
 * out by itself, because timers that are held back look just like timers that are faked or throttled.
 */
const MESSAGES_COME_FIRST = ['Bun', 'Deno', 'WebSocketPair'];

/** Taken before a test can fake it. `setImmediate` saves the millisecond or two that a timer waits. */
const onNextTurn: (resume: () => void) => unknown = /* @__PURE__ */ (() =>
  globalThis.setImmediate ?? globalThis.setTimeout)();

/**
 * Lets input, rendering and timers run, as a resolved promise would not. It waits for a message where it can, since that
 * gets through where timers are throttled or faked.
 */
function letOthersRun(): Promise<void> {
  const takesTurns = typeof MessageChannel === 'function' && !MESSAGES_COME_FIRST.some((name) => name in globalThis);
  return new Promise((resolve) => {
    // A channel for each pause: Node delivers the messages of one channel in a row, with no timers in between.
    const channel = takesTurns ? new MessageChannel() : undefined;
    if (channel) {
      Object.assign(channel.port1, { onmessage: resume });
      channel.port2.postMessage(null);
    } else onNextTurn(resume);
    // For a library that was loaded under fake timers, which have since been removed.
    const timer = setTimeout(resume);
    function resume(): void {
      clearTimeout(timer);
      channel?.port1.close();
      resolve();
    }
  });
}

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
      const step = runSlice(task);
      if (step.done) return step.value;
      onProgress?.(step.value);
      await letOthersRun();
    }
  } finally {
    // Runs the task's own `finally` blocks when it is abandoned half way.
    task.return(undefined as never);
  }
}
