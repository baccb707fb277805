import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { usableCores } from '../../../src/cli/learning/cores';
import { scratchFile } from '../host';

const version1 = (quota) => ({ 'cpu/cpu.cfs_quota_us': `${quota}\n`, 'cpu/cpu.cfs_period_us': '100000\n' });

test.each([
  ['no control groups', '', {}, 16],
  ['no quota', '0::/\n', { 'cpu.max': 'max 100000\n' }, 16],
  ['a quota', '0::/\n', { 'cpu.max': '200000 100000\n' }, 2],
  ['part of a core', '0::/\n', { 'cpu.max': '20000 100000\n' }, 1],
  ['a quota above the cores', '0::/\n', { 'cpu.max': '6400000 100000\n' }, 16],
  ['a quota further up', '0::/pod/app\n', { 'pod/cpu.max': '250000 100000\n', 'pod/app/cpu.max': 'max 100000\n' }, 3],
  ['no quota in version 1', '2:cpu,cpuacct:/\n', version1(-1), 16],
  ["a container's own view of version 1", '3:cpuset:/\n2:cpu,cpuacct:/docker/1f\n', version1(400000), 4],
])('the threads of 16 cores under %s', (_, groups, settings, expected) => {
  const root = scratchFile();
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write('proc/self/cgroup', groups);
  for (const [name, text] of Object.entries(settings)) write(`sys/fs/cgroup/${name}`, text);
  expect(usableCores(16, root)).toBe(expected);
});
