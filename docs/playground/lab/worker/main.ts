import { toFault, type Fault } from './faults';
import { jobs } from './jobs';

export type Jobs = typeof jobs;

export interface Request {
  readonly id: number;
  readonly job: keyof Jobs;
  readonly input: unknown;
}

export type Reply = 'started' | ({ id: number } & ({ progress: unknown } | { result: unknown } | { fault: Fault }));

const MAX_LOGS = 1000;

/** The page's own thread handles a worker's logs, so an endless loop that logs would freeze the page. */
function limitLogs(): void {
  const { warn } = console;
  let logs = 0;
  for (const method of ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir', 'trace'] as const) {
    const write = console[method] as (...values: unknown[]) => void;
    console[method] = (...values: unknown[]) => {
      if (++logs <= MAX_LOGS) write(...values);
      if (logs === MAX_LOGS) warn(`The lab shows only the first ${MAX_LOGS} logs of a run.`);
    };
  }
}

function serve(port: MessagePort): void {
  const reply = (message: Reply): void => port.postMessage(message);
  port.onmessage = async ({ data: { id, job, input } }: MessageEvent<Request>) => {
    try {
      const run = jobs[job] as (input: unknown, report: (progress: unknown) => void) => unknown;
      reply({ id, result: await run(input, (progress) => reply({ id, progress })) });
    } catch (error) {
      reply({ id, fault: toFault(error) });
    }
  };
  reply('started');
}

limitLogs();
// The page talks through a port of its own, which the reader's `postMessage` and `onmessage` cannot disturb.
addEventListener('message', ({ ports }) => serve(ports[0]!), { once: true });
