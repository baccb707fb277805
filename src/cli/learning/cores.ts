// Node 20 counts the machine's cores, though a container's quota may allow far fewer.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

/** It is empty on a system that has no such file. */
function readSetting(...path: string[]): string {
  try {
    return readFileSync(join(...path), 'utf8');
  } catch {
    return '';
  }
}

/** The quota of one control group in cores, from version 2's file or version 1's two. */
function quotaIn(folder: string): number {
  const setting =
    readSetting(folder, 'cpu.max') ||
    `${readSetting(folder, 'cpu.cfs_quota_us')} ${readSetting(folder, 'cpu.cfs_period_us')}`;
  const [time = 0, period = 0] = setting.trim().split(/\s+/).map(Number);
  return time > 0 && period > 0 ? time / period : Infinity;
}

/** How many threads can run at once. The quota of every group around this process counts. */
export function usableCores(cores = availableParallelism(), root = '/'): number {
  const groups = readSetting(root, 'proc/self/cgroup').matchAll(/^\d+:((?:[^:\n]*,)?cpu(?:,[^:\n]*)?)?:(.*)$/gm);
  const quotas = [...groups].flatMap(([, controllers, path]) => {
    const mount = join(root, 'sys/fs/cgroup', controllers ? 'cpu' : '');
    const names = path!.split('/');
    return names.map((_, depth) => quotaIn(join(mount, ...names.slice(0, depth + 1))));
  });
  return Math.min(cores, ...quotas.map(Math.ceil));
}
