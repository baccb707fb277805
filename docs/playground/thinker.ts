import { messageOf } from './dom';
import type { Progress, Questions, Reply, Request } from './worker';

declare const WORKER_SOURCE: string;

export type Answer<Question extends keyof Questions> = Awaited<ReturnType<Questions[Question]>>;

/** Asks the worker one question at a time. The answer to any earlier question is stale, and is dropped. */
export class Thinker {
  private worker: Worker | null = null;
  private id = 0;
  private waiting: ((reply: Reply) => void) | null = null;

  constructor(private readonly onFailure: (message: string) => void) {}

  ask<Question extends keyof Questions>(
    question: Question,
    position: Parameters<Questions[Question]>[0],
    onAnswer: (answer: Answer<Question>) => void,
    onProgress?: (progress: Progress) => void,
  ): void {
    this.waiting = (reply) => {
      if ('progress' in reply) return onProgress?.(reply.progress);
      this.waiting = null;
      if ('error' in reply) this.onFailure(reply.error);
      else onAnswer(reply.answer as Answer<Question>);
    };
    const request: Request = { id: ++this.id, question, position };
    try {
      (this.worker ??= this.startWorker()).postMessage(request);
    } catch (error) {
      this.receive({ id: this.id, error: messageOf(error) });
    }
  }

  cancel(): void {
    if (this.waiting) this.worker?.postMessage({ id: ++this.id } satisfies Request);
    this.waiting = null;
  }

  private receive(reply: Reply): void {
    if (reply.id === this.id) this.waiting?.(reply);
  }

  private startWorker(): Worker {
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' })));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = ({ message }) => {
      worker.terminate();
      this.worker = null;
      this.receive({ id: this.id, error: message || 'the worker could not run' });
    };
    return worker;
  }
}
