// Another server: reads stored matches from standard input, plays each to its end and writes the results.
import { readFileSync } from 'node:fs';
import { tables } from '../matches';

const stored = JSON.parse(readFileSync(0, 'utf8'));
const ended = stored.map(({ name, match }) => {
  const { playOn, published } = tables[name];
  return published(playOn(match).match);
});
console.log(JSON.stringify(ended));
