import { createBabylon } from 'tilemerge/babylon';
import { expect, test } from 'vitest';
import { inheritedKeyCovers } from '../../src/core/contracts/two-player-game';
import { refereed } from '../referee/matches';

// The first player makes the only move, and wins.
const game = createBabylon({ tiles: { Y: 2 } });
const players = ['ann', 'bob'];

test.each([
  ['payoff', () => 5, 0],
  ['payoff', () => -5, 1],
  ['payoff', () => 0, null],
  ['winner', () => 1, 1],
  ['format', () => '', 0],
])('the referee takes the winner from a replaced payoff or winner: %s %#', (name, replacement, winner) => {
  const { referee, seeded, playOn } = refereed({ ...game, [name]: replacement }, players);
  expect(referee.view(playOn(seeded()).match).end.result).toEqual({ winner });
});

test('a replaced payoff is not asked about a match that was given up', () => {
  const { referee, seeded } = refereed({ ...game, payoff: () => 1 }, players);
  expect(referee.view(referee.resign(seeded(), 'ann').match).end.result).toEqual({ winner: null });
});

test('an inherited key does not cover a field that was added to the state or to a stack', () => {
  const covers = inheritedKeyCovers({ ...game, payoff: () => 0 }, 'key');
  const start = game.start();
  const [first, second] = start.stacks;
  const states = [start, { ...start, passes: 1 }, { ...start, stacks: [first, { ...second, pinned: true }] }];
  expect(states.map(covers)).toEqual([true, false, false]);
});
