import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export async function untilTestEnds<Started extends { stop(): Promise<void> }>(starting: Promise<Started>) {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tilemerge-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
