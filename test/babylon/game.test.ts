import fc from 'fast-check';
import { produce } from 'immer';
import { defaultRandomSource } from 'tilemerge';
import { createBabylon, sameColor, sameHeight, sameHeightOrColor } from 'tilemerge/babylon';
import { expect, test } from 'vitest';
import { expectFrozenJson, expectRefusal, expectUnfrozen, viaJson } from '../expectations';
import { runs } from '../runs';

const game = createBabylon();
const tilesOf = ({ stacks }) => stacks.flatMap(({ tiles }) => tiles).sort();

test('the start has twelve stacks and 132 moves', () => {
  const start = game.start();
  expect(game.format(start)).toBe('Y Y Y W W W G G G B B B');
  expect([
    game.turn(start),
    game.legalMoves(start).length,
    game.winner(start),
    game.isOver(start),
    game.payoff(start),
  ]).toEqual([0, 132, null, false, 0]);
  expectFrozenJson(start);
});

test('the upper stack goes on top, and the merged stack takes the place of the lower', () => {
  const state = game.parse('YW G BA R');
  expect(game.format(game.play(state, { from: 0, onto: 2 }))).toBe('G BAYW R');
  expect(game.play(state, { from: 2, onto: 0 }).stacks[0]).toEqual({ height: 4, topColor: 'A', tiles: [...'YWBA'] });
});

test('a move keeps the tiles, leaves one stack fewer and passes the turn, until the player with no move loses', () => {
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat()), (choices) => {
      let state = game.start();
      for (let moves = game.legalMoves(state); moves.length > 0; moves = game.legalMoves(state)) {
        expect(game.isOver(state)).toBe(false);
        const next = game.play(state, moves[choices.next().value % moves.length]);
        expect([tilesOf(next), next.stacks.length, next.turn]).toEqual([
          tilesOf(state),
          state.stacks.length - 1,
          1 - state.turn,
        ]);
        expect(game.parse(game.format(next))).toEqual(next);
        expect(game.key(next)).not.toBe(game.key(state));
        expectFrozenJson(next);
        state = next;
      }
      expect([game.isOver(state), game.winner(state), game.payoff(state)]).toEqual([
        true,
        1 - state.turn,
        state.turn ? 1 : -1,
      ]);
    }),
    runs(30),
  );
});

test.each([
  ['Y W', [null, null, 'the top colours Y and W differ']],
  ['GY Y', [null, 'heights 2 and 1 differ', null]],
  ['Y Y', [null, null, null]],
  [
    'GY W',
    [
      'heights 2 and 1 differ, and so do the top colours Y and W',
      'heights 2 and 1 differ',
      'the top colours Y and W differ',
    ],
  ],
])('%s under the classic rule, height only and colour only', (position, reasons) => {
  const move = { from: 0, onto: 1 };
  [sameHeightOrColor, sameHeight, sameColor].forEach((mergeRule, index) => {
    const variant = createBabylon({ mergeRule });
    const state = variant.parse(position);
    expect(variant.whyIllegal(state, move)).toBe(reasons[index]);
    expect(variant.legalMoves(state)).toHaveLength(reasons[index] ? 0 : 2);
    if (reasons[index])
      expectRefusal(
        () => variant.play(state, move),
        'illegal-move',
        `cannot put stack 0 on stack 1: ${reasons[index]}`,
      );
  });
});

test('a rule may be asymmetric and look at buried tiles', () => {
  const variant = createBabylon({
    mergeRule: { name: 'base', canMerge: (upper, lower) => upper.tiles[0] === lower.topColor },
  });
  const state = variant.parse('YW GY');
  expect(variant.legalMoves(state)).toEqual([{ from: 0, onto: 1 }]);
  expect(variant.whyIllegal(state, { from: 1, onto: 0 })).toBe('the rule "base" does not allow it');
});

test('a copy of a built-in rule keeps its promises and its explanations, until canMerge is replaced', () => {
  expect([sameHeight.ignoresBuriedTiles, sameHeight.treatsColorsAlike]).toEqual([true, true]);
  const facts = (mergeRule) => {
    const game = createBabylon({ mergeRule });
    const keyOf = (text) => game.symmetricKey(game.parse(text));
    return [keyOf('Y GW') === keyOf('B WY'), game.whyIllegal(game.parse('Y GW'), { from: 0, onto: 1 })];
  };
  expect(facts({ ...sameHeight })).toEqual([true, 'heights 1 and 2 differ']);
  expect(facts({ ...sameHeight, canMerge: () => false })).toEqual([false, 'the rule "same-height" does not allow it']);
});

test('other tile sets start in their own order', () => {
  const other = createBabylon({ tiles: { Z: 1, Q: 0, A: 2 } });
  expect([other.format(other.start()), other.options.tiles]).toEqual(['Z A A', { Z: 1, A: 2 }]);
  expect(createBabylon({ tiles: { A: 1000 } }).start().stacks).toHaveLength(1000);
});

test('inputs are neither changed nor frozen, and drafts are never kept', () => {
  const move = { from: 4, onto: 1 };
  const expected = game.play(game.start(), move);
  const copy = viaJson(game.start());
  const partlyFrozen = [
    { ...game.start() },
    Object.freeze({ turn: 0, stacks: [...game.start().stacks] }),
    Object.freeze({ turn: 0, stacks: Object.freeze(game.start().stacks.map((stack) => ({ ...stack }))) }),
    Object.freeze({ turn: 0, stacks: Object.freeze(copy.stacks.map((stack) => Object.freeze({ ...stack }))) }),
  ];
  for (const state of [copy, ...partlyFrozen]) {
    const [next] = [[move].reduce(game.play, state)];
    expect(next).toEqual(expected);
    expectFrozenJson(next);
  }
  expect(copy).toEqual(game.start());
  expectUnfrozen([copy, move]);
  let kept;
  produce(copy, (draft) => void (kept = game.play(draft, move)));
  expect(kept).toEqual(expected);
});

test.each([
  [{ from: 1, onto: 1 }, 'a stack cannot be put on itself'],
  [{ from: 12, onto: 1 }, 'from must be a stack from 0 to 11, but got 12'],
  [{ from: 0, onto: -1 }, 'onto must be a stack from 0 to 11, but got -1'],
  [{ from: '0', onto: 1 }, 'a move must be { from, onto } with two whole numbers'],
  [{ from: 0, to: 1 }, 'a move must be'],
  [null, 'but got null'],
])('%j is illegal', (move, reason) => {
  expectRefusal(() => game.play(game.start(), move), 'illegal-move', reason);
  expect(game.whyIllegal(game.start(), move)).toContain(reason);
});

const stack = { height: 1, topColor: 'Y', tiles: ['Y'] };
test.each([
  [null, 'state must be a Babylon state'],
  [{ turn: 0 }, 'state must be'],
  [{ stacks: [], turn: 0 }, 'state must be'],
  [{ stacks: [stack], turn: 2 }, 'state.turn must be 0 or 1'],
  ...[
    null,
    { ...stack, tiles: 'Y' },
    { ...stack, height: 2 },
    { ...stack, topColor: 'W' },
    { height: 0, tiles: [] },
    ...['y', '@', '[', 'YY', 7].map((color) => ({ height: 1, topColor: color, tiles: [color] })),
  ].map((wrong) => [{ stacks: [stack, wrong], turn: 0 }, 'state.stacks[1] must be tiles']),
])('the state %j is refused', (state, part) => {
  for (const act of [game.play, game.legalMoves, game.winner, game.turn, game.format, game.save]) {
    expectRefusal(() => act(state, { from: 0, onto: 1 }), 'invalid-state', part);
  }
});

test.each([
  [{ tile: {} }, 'one of tiles, mergeRule'],
  [{ tiles: 'YYY' }, 'tiles must be counts by colour'],
  [{ tiles: { Y: 0 } }, 'tiles must be at least one tile'],
  [{ tiles: { yellow: 3 } }, 'a colour in tiles must be one capital letter from A to Z, but got "yellow"'],
  [{ tiles: { Y: -1 } }, 'tiles.Y must be a whole number, 0 or more'],
  [{ tiles: { Y: 1.5 } }, 'tiles.Y'],
  [{ mergeRule: { name: 'x' } }, 'mergeRule.canMerge'],
  [{ mergeRule: { ...sameColor, explain: 'no' } }, 'mergeRule.explain must be a function'],
  [{ mergeRule: { ...sameColor, treatsColorsAlike: 'yes' } }, 'mergeRule.treatsColorsAlike must be a boolean'],
])('the options %j are refused', (options, part) =>
  expectRefusal(() => createBabylon(options), 'invalid-option', part),
);

test('a view shares a frozen state, and copies one that is only partly frozen', () => {
  const { view } = game.forReferee(defaultRandomSource);
  const start = game.start();
  expect(view(start, 0)).toBe(start);
  for (const state of [{ ...start }, Object.freeze({ ...start, stacks: [...start.stacks] })])
    expectFrozenJson(view(state, 0));
});

test('a rule that answers nonsense is named', () => {
  const broken = createBabylon({ mergeRule: { name: 'broken', canMerge: () => 1 } });
  expectRefusal(
    () => broken.legalMoves(broken.start()),
    'invalid-option',
    'the answer of mergeRule "broken" must be true or false',
  );
});

test('more than 1,000 tiles are refused', () => {
  expectRefusal(() => createBabylon({ tiles: { Y: 500, W: 501 } }), 'limit-exceeded', 'at most 1000 tiles');
  expectRefusal(() => game.turn({ turn: 0, stacks: new Array(1001).fill(stack) }), 'limit-exceeded');
  expectRefusal(() => game.turn({ turn: 0, stacks: [{ ...stack, tiles: new Array(1e6) }] }), 'limit-exceeded');
  expectRefusal(() => game.parse('YW '.repeat(501)), 'limit-exceeded');
});

test('under misere, whoever has no move wins, and only then is it among the rules', () => {
  const misere = createBabylon({ misere: true });
  const end = misere.parse('Y GW');
  expect([misere.winner(end), misere.payoff(end), misere.winner(misere.start())]).toEqual([1, -1, null]);
  expect(misere.description.rules).toEqual({ ...createBabylon({ misere: false }).description.rules, misere: true });
  expect([createBabylon().options.misere, misere.options.misere]).toEqual([false, true]);
  expectRefusal(() => createBabylon().load(misere.save(end)), 'invalid-save', '"misere"');
  expectRefusal(() => createBabylon({ misere: 'yes' }), 'invalid-option', 'misere must be true or false');
});

test('combine decides the tiles of the merged stack, and must keep their number', () => {
  const playWith = (combine) => {
    const game = createBabylon({ mergeRule: { ...sameHeight, name: 'mine', combine } });
    return game.format(game.play(game.parse('YW GB R'), { from: 0, onto: 1 }));
  };
  const kept = ['W', 'W', 'W', 'W'];
  expect([playWith(() => kept), Object.isFrozen(kept)]).toEqual(['WWWW R', false]);
  for (const wrong of [['W'], 'WWWW', ['W', 'W', 'W', 'w'], new Array(4), undefined]) {
    expectRefusal(() => playWith(() => wrong), 'invalid-option', 'mergeRule "mine"', 'a list of 4 capital letters');
  }
  expectRefusal(() => playWith(7), 'invalid-option', 'mergeRule.combine must be a function');
  expect(createBabylon({ mergeRule: { ...sameHeight, combine: () => kept } }).description.rules.mergeRule.builtIn).toBe(
    false,
  );
});
