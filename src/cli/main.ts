#!/usr/bin/env node
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { isMainThread, workerData } from 'node:worker_threads';
import { workAsThread } from './learning/threads';
import { run } from './run';

function runCommand(): void {
  // Node resets its terminals when it exits, and aborts if one has hung up. It leaves a closed one alone.
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
  void run(process.argv.slice(2), process).then((status) => {
    process.exitCode = status;
  });
}

if (isMainThread) runCommand();
else void workAsThread(workerData);
