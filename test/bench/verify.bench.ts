// Refereeing and verifying a match of 10,000 moves and one of 100,000.
import assert from 'node:assert/strict';
import type { Match } from 'tilemerge/referee';
import { playTo, referee, startMatch } from '../servers/support/long-match';
import { reportRatio, sideBySide } from './measure';

function batches(match: Match, moves: number) {
  const ended = referee.expire(match);
  const text = referee.transcript(ended);
  const { digest } = referee.view(ended).end!;
  console.log(`${moves} moves: a match of ${JSON.stringify(match).length} characters, a transcript of ${text.length}`);
  return {
    verify: () => (assert(referee.verify(text, { digest }).valid), moves),
    submit: () => (playTo(match, moves + 2000), 2000),
  };
}

const shortMatch = playTo(startMatch(), 10_000).match;
const [short, long] = [batches(shortMatch, 10_000), batches(playTo(shortMatch, 100_000).match, 100_000)];

for (const job of ['verify', 'submit'] as const) {
  const time = sideBySide({ short: short[job], long: long[job] }, 5);
  const [atShort, atLong] = [time.short, time.long].map((nanoseconds) => (nanoseconds / 1000).toFixed(1));
  console.log(`${job}: ${atShort} µs a move at 10,000 moves, ${atLong} µs at 100,000`);
  reportRatio(`${job}'s time a move, at 100,000 moves against 10,000`, time.long / time.short, { atMost: 1.25 });
}
