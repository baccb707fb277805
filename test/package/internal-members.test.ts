import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { INTERNAL_MEMBERS } from '../../tsup.config';

test('no name that the build shortens is part of the API', () => {
  const folder = new URL('api/', import.meta.url);
  const words = readdirSync(folder).flatMap((name) => readFileSync(new URL(name, folder), 'utf8').match(/\w+/g));
  expect([words.includes('mergeRule'), words.filter((word) => INTERNAL_MEMBERS.test(word))]).toEqual([true, []]);
});
