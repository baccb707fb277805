import { expect, test } from 'vitest';
import { declare } from '../../../src/core/contracts/capabilities';
import { ownWinnerSearch } from '../../../src/core/contracts/two-player-game';

const RULES = ['legalMoves', 'play', 'turn', 'payoff'];
const members = () => Object.fromEntries([...RULES, 'key'].map((name) => [name, () => name]));
const replacing = (game, name) => ({ ...game, [name]: () => 'mine' });

test("a game's own search for the winner is used until one of its rules is replaced", () => {
  const game = declare(members(), { winnerSearch: (state) => `search from ${state}` });
  for (const same of [game, replacing(game, 'key')]) expect(ownWinnerSearch(same, 1)).toBe('search from 1');
  for (const other of [members(), declare(members()), ...RULES.map((name) => replacing(game, name))])
    expect(ownWinnerSearch(other, 1)).toBeUndefined();
});
