import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Starts a program, and waits until it prints what `ready` matches. */
export async function startProcess(program: string, args: string[], ready: RegExp, options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  let output = '';
  const announcement = await new Promise<RegExpExecArray>((resolve, reject) => {
    const collect = (chunk: Buffer) => {
      output = (output + chunk).slice(-100_000);
      const found = ready.exec(output);
      if (found) resolve(found);
    };
    child.stdout!.on('data', collect);
    child.stderr!.on('data', collect);
    child.once('close', () => reject(new Error(`${program} ended before it was ready:\n${output}`)));
    exited.catch(reject);
  });
  return {
    announcement,
    output: () => output,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    /** Fails with the program's output if it ends first, where a client would wait for ever. */
    whileRunning<Result>(task: () => Promise<Result>) {
      const ended = once(child, 'close').then(() => Promise.reject(new Error(`${program} ended:\n${output}`)));
      return Promise.race([task(), ended]);
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}

/** Runs the `main.ts` of an example on a free port, with no settings but those given. */
export async function startExample(name: string, settings: Record<string, string>, cwd = `${ROOT}/docs/examples`) {
  const options = { cwd, env: { PATH: process.env.PATH, PORT: '0', ...settings } };
  const args = ['--import', 'tsx', `${name}/main.ts`];
  const example = await startProcess(process.execPath, args, /Listening on (\S+)\n/, options);
  return { ...example, url: example.announcement[1] };
}
