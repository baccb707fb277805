// Which inherited members a copy of a game keeps, and how its moves are then judged.
import { describe, expect, test } from 'vitest';
import { capabilitiesOf, declare } from '../../../src/core/contracts/capabilities';
import { isInherited, refuseCopy, refuseLapsed, replacedIn, withoutLapsed } from '../../../src/core/contracts/copies';
import { isOver, whyIllegal } from '../../../src/core/contracts/legality';
import { expectRefusal } from '../../expectations';

const LAPSING_WITH = {
  legalMoves: 'whyIllegal isOver symmetricKey',
  play: 'step reveal outcomes key symmetricKey',
  turn: 'symmetricKey',
  payoff: 'symmetricKey maxPayoff',
  view: 'publicView',
  spawn: 'outcomes upcoming',
  start: '',
};
const names = Object.entries(LAPSING_WITH).flat().join(' ').match(/\w+/g);
const original = declare(Object.fromEntries(names.map((name) => [name, () => name])));
const mine = () => 'mine';

test.each(Object.entries(LAPSING_WITH))('replacing %s loses "%s", unless those are replaced too', (name, lapsing) => {
  const missingIn = (copy) => Object.keys(original).filter((member) => withoutLapsed(copy)[member] === undefined);
  const lost = missingIn({ ...original, [name]: mine });
  expect(lost.toSorted().join(' ')).toBe(lapsing.split(' ').sort().join(' '));
  expect(missingIn({ ...original, ...Object.fromEntries([name, ...lost].map((each) => [each, mine])) })).toEqual([]);
});

test('an object that declares nothing inherits nothing, and loses nothing', () => {
  for (const capabilities of [undefined, {}, { madeFor: null }]) {
    const game = { ...original, play: mine, capabilities };
    expect(withoutLapsed(game)).toBe(game);
    expect([isInherited(game, 'key'), replacedIn(game), capabilitiesOf(game, [])]).toEqual([
      false,
      undefined,
      undefined,
    ]);
  }
  expect(['key', 'title'].map((name) => isInherited(original, name))).toEqual([true, false]);
});

test('a refusal names the replaced function and the way out', () => {
  const copy = { ...original, play: mine };
  expectRefusal(
    () => refuseLapsed('game', copy, 'step'),
    'invalid-option',
    'game.play was replaced, so the inherited step no longer holds: replace step too',
  );
  expectRefusal(
    () => refuseCopy(copy, 'the player', 'pass a rule'),
    'invalid-option',
    'game.play was replaced, but the player would go by the options that the game was made with: pass a rule',
  );
  expect(replacedIn({ ...original, description: {} })).toBeUndefined();
});

describe('the moves of a game', () => {
  const quick = declare({
    legalMoves: () => ['a', 'b'],
    whyIllegal: (_, move) => (/^[ab]$/i.test(move) ? null : 'its own reason'),
    isOver: (state) => state === 'over',
    codec: { decodeMove: (move) => move.toLowerCase().trim() },
  });
  const onlyA = { ...quick, legalMoves: (state) => (state === 'stuck' ? [] : ['a', 'c']) };

  test.each([
    [quick, 'c', 'its own reason'],
    [onlyA, 'c', null],
    [onlyA, 'A', null],
    [onlyA, 'B', '"B" is not among the moves ["a", "c"]'],
    [onlyA, ' a', '" a" is not among the moves ["a", "c"]'],
    [{ ...onlyA, codec: undefined }, 'A', '"A" is not among the moves ["a", "c"]'],
    [{ legalMoves: onlyA.legalMoves, codec: quick.codec }, 'A', '"A" is not among the moves ["a", "c"]'],
    [{ ...onlyA, legalMoves: () => ['A'] }, 'A', null],
  ])('are judged by its whyIllegal while that holds, and else by its list (%#)', (game, move, reason) =>
    expect(whyIllegal(game, 'open', move)).toBe(reason),
  );

  test('are over by its isOver while that holds, and else by its list', () => {
    const overIn = (game) => ['open', 'over', 'stuck'].filter((state) => isOver(game, state));
    expect([quick, onlyA, { legalMoves: onlyA.legalMoves }].map(overIn)).toEqual([['over'], ['stuck'], ['stuck']]);
  });
});
