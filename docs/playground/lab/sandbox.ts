import { messageOf } from '../dom';
import type { Fault } from './worker/faults';
import type { Jobs, Reply, Request } from './worker/main';

declare const WORKER_SOURCE: string;

type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]> extends [infer First, ...unknown[]] ? First : null;
type Progress<Job extends keyof Jobs> = Parameters<Jobs[Job]>[1] extends (progress: infer Made) => void ? Made : never;

interface Listener<Result = never, Report = never> {
  done(result: Result): void;
  failed(fault: Fault): void;
  progress?(report: Report): void;
  /** Ends the job in good order, for one that has something to lose. */
  interrupt?(): void;
}

/** Silence is counted in ticks and not by the clock, so that a computer that has slept stops nothing. */
const TICK_MS = 500;
const PATIENCE_SECONDS = 5;
/** How long Stop waits for a job to end in good order. */
const GRACE_MS = 2000;

const DOING: Readonly<Record<keyof Jobs, string>> = {
  load: 'while it was loading',
  open: 'while the board was being set up',
  move: 'in a move',
  checkLaws: 'while the laws were being checked',
  train: 'in training',
  pauseTraining: 'in training',
  watch: 'while the player was being set up',
  playBest: 'while the player was choosing a move',
};

let workerAddress: string | undefined;

/** Runs one version of the reader's code in a worker. After a stop, the next question starts a new worker. */
export class Sandbox {
  /** Told whenever the first sandbox gets work, or the last one finishes. */
  static onBusy: (busy: boolean) => void = () => {};
  /** Told of an error that belongs to no question, such as one from a timer that the code has set. */
  static onStrayFault: (fault: Fault) => void = () => {};
  private static readonly busy = new Set<Sandbox>();

  private running: { worker: Worker; port: MessagePort; started: boolean } | null = null;
  private readonly waiting = new Map<number, Listener & { job: keyof Jobs }>();
  private lastId = 0;
  private watchdog: ReturnType<typeof setInterval> | undefined;

  /** `onLost` is called when a worker is stopped, with all that it remembered. */
  constructor(
    readonly code: string,
    private readonly onLost: () => void = () => {},
  ) {}

  static get isBusy(): boolean {
    return Sandbox.busy.size > 0;
  }

  static stopAll(): void {
    for (const sandbox of [...Sandbox.busy]) sandbox.interrupt();
  }

  ask<Job extends keyof Jobs>(
    job: Job,
    input: Input<Job>,
    listener: Listener<Awaited<ReturnType<Jobs[Job]>>, Progress<Job>>,
  ): void {
    if (!this.running) {
      try {
        this.start();
      } catch (error) {
        return listener.failed({ message: `This browser could not start a worker: ${messageOf(error)}` });
      }
      if (job !== 'load') this.ask('load', this.code, { done() {}, failed: (fault) => this.stop(fault) });
    }
    this.waiting.set(++this.lastId, { ...listener, job });
    this.running!.port.postMessage({ id: this.lastId, job, input } satisfies Request);
    if (this.waiting.size === 1) this.watch();
  }

  /** Ends the worker. Its open questions get no answer. */
  close(): void {
    if (this.running) {
      this.running.port.onmessage = this.running.worker.onerror = null;
      this.running.port.close();
      this.running.worker.terminate();
    }
    this.running = null;
    this.waiting.clear();
    this.watch();
  }

  private start(): void {
    workerAddress ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
    const worker = new Worker(workerAddress);
    const { port1: port, port2 } = new MessageChannel();
    worker.postMessage(null, [port2]);
    port.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop({ message: event.message || 'The worker could not run' });
    };
    this.running = { worker, port, started: false };
  }

  private receive(reply: Reply): void {
    if (reply === 'started') {
      this.running!.started = true;
      return this.watch();
    }
    const listener = this.waiting.get(reply.id);
    if ('progress' in reply) listener?.progress?.(reply.progress as never);
    else {
      this.waiting.delete(reply.id);
      if ('fault' in reply) listener?.failed(reply.fault);
      else listener?.done(reply.result as never);
    }
    this.watch();
  }

  private doing(): string {
    return DOING[[...this.waiting.values()][0]!.job];
  }

  private interrupt(): void {
    const [id, listener] = [...this.waiting].find(([, { interrupt }]) => interrupt) ?? [];
    const stop = (): void => this.stop({ message: `You stopped the code ${this.doing()}` });
    if (!listener) return stop();
    listener.interrupt!();
    setTimeout(() => this.waiting.has(id!) && stop(), GRACE_MS);
  }

  private stop(fault: Fault): void {
    const listeners = [...this.waiting.values()];
    this.close();
    this.onLost();
    if (listeners.length === 0) Sandbox.onStrayFault(fault);
    for (const listener of listeners) listener.failed(fault);
  }

  /** Starts counting the worker's silence anew. The time that it takes to start is not the code's fault. */
  private watch(): void {
    const wasBusy = Sandbox.isBusy;
    Sandbox.busy[this.waiting.size > 0 ? 'add' : 'delete'](this);
    if (wasBusy !== Sandbox.isBusy) Sandbox.onBusy(!wasBusy);

    clearInterval(this.watchdog);
    if (this.waiting.size === 0 || !this.running?.started) return;
    let ticks = 0;
    this.watchdog = setInterval(() => {
      if (++ticks * TICK_MS < PATIENCE_SECONDS * 1000) return;
      const silence = `The code gave no answer for ${PATIENCE_SECONDS} seconds ${this.doing()}, and was stopped`;
      this.stop({ message: `${silence}. Look for an endless loop` });
    }, TICK_MS);
  }
}
