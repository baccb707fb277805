import fc from 'fast-check';
import { decodeReplay, encodeReplay, randomSeed, saveReplay, withHistory } from 'tilemerge';
import { asDuel, create2048, hexagon, presets, withPowerUps } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { expect, test } from 'vitest';
import { hashSeed } from '../../../src/core/random/seed';
import { attempt, expectFrozenJson, expectRefusal } from '../../expectations';
import released from '../../fixtures/version-1/replay-codes.json';
import { counterWith } from '../saves/counter';

const game = create2048();
const counter = counterWith({}, { start: (seed) => String(seed).length });
const GAMES = {
  classic: game,
  threes: create2048(presets.threes),
  hexagon: create2048({ geometry: hexagon(3), spawnsPerMove: 2, maxMoves: 30 }),
  powerUps: withPowerUps(create2048({ size: 3 }), { remove: 2, swap: 2 }),
  babylon: createBabylon(),
  counter,
};

function walk(game, seed, picks) {
  let state = game.start(seed);
  const moves = [];
  for (const pick of picks) {
    const legal = game.legalMoves(state);
    if (legal.length === 0) break;
    moves.push(legal[pick % legal.length]);
    state = game.play(state, moves.at(-1));
  }
  return { seed, moves, state };
}

const turning = (length) => Array.from({ length }, (_, index) => index);
const code = encodeReplay(game, walk(game, '2030-01-31', turning(60)));

/** A code as docs/formats.md gives it, from its bits. */
function codeOf(bits, version = '1') {
  const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
  const text = version + bits.replace(/.{1,6}/g, (six) => digits[parseInt([...six].reverse().join(''), 2)]);
  return text + hashOf(text).toString(36).padStart(6, '0');
}
const hashOf = (text) => hashSeed(text)[0] >>> 2;
const bitsOf = (value, width) => [...value.toString(2).padStart(width, '0')].reverse().join('');
const numberOf = (value) => bitsOf(value % 128, 7) + (value < 128 ? '0' : `1${numberOf(value >> 7)}`);

test.each(Object.entries(GAMES))('a code of %s gives back its seed, its moves and where they lead', (_, game) => {
  const seeds = fc.oneof(
    fc.integer(),
    fc.double({ noNaN: true, min: 1e-9, max: 1e300 }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.oneof(seeds, fc.constant('\ud800')), fc.array(fc.nat(), { size: 'medium' }), (seed, picks) => {
      const played = walk(game, seed, picks);
      const code = encodeReplay(game, played);
      expect(code).toMatch(/^[\w-]*[A-Za-z\d]$/);
      expect(decodeReplay(game, code)).toStrictEqual(played);
    }),
  );
});

test('a code is what docs/formats.md says', () => {
  const { moves } = walk(counter, 'é', turning(200));
  const meaning = hashOf(JSON.stringify(['counter', {}, moves]));
  const bits = ['00', numberOf(1), numberOf(0xe9), numberOf(200), '01'.repeat(100), bitsOf(meaning, 30)];
  expect(encodeReplay(counter, { seed: 'é', moves })).toBe(codeOf(bits.join('')));
});

test.each(Object.entries(released))('a released code of %s opens', (name, { code, ...played }) => {
  expect(decodeReplay(GAMES[name], code)).toEqual(played);
});

test('1,000 moves take at most 400 characters, with a seed as long as a UUID', () => {
  const roomy = create2048({ size: 8 });
  const played = walk(roomy, `${randomSeed()}----`, turning(1000));
  expect(played.moves).toHaveLength(1000);
  expect(encodeReplay(roomy, played).length).toBeLessThanOrEqual(400);
  expectFrozenJson(decodeReplay(roomy, encodeReplay(roomy, played)));
});

test('every cut, slip, swap and addition is refused as one', () => {
  const damaged = [...code].flatMap((character, at) => {
    const [before, after] = [code.slice(0, at), code.slice(at + 1)];
    const slips = [...'Aa0_', character.toUpperCase(), ''].map((other) => before + other + after);
    return [...slips, before || 'x', after || 'x', before + after[0] + character + after.slice(1), code + character];
  });
  for (const text of damaged.filter((text) => text !== code))
    expectRefusal(() => decodeReplay(game, text), 'invalid-save', 'cut short or mistyped');
});

test('white space makes no difference, and any other stray character is named', () => {
  expect(decodeReplay(game, `\ufeff ${code.slice(0, 9)}\r\n${code.slice(9)}\n`)).toEqual(decodeReplay(game, code));
  expectRefusal(() => decodeReplay(game, `#${code}`), 'invalid-save', '"#"');
  expectRefusal(() => decodeReplay(game, ' '), 'invalid-save', 'empty');
  expectRefusal(() => decodeReplay(game, null), 'invalid-save', 'a string');
  expectRefusal(() => decodeReplay(game, codeOf('00', '2')), 'invalid-save', 'upgrade');
});

test('a code is refused by other rules, by a game that lists its moves otherwise, and by another copy', () => {
  const refused = (game, code) => expectRefusal(() => decodeReplay(game, code), 'invalid-save', 'other rules');
  for (const other of [create2048({ target: 1024 }), ...Object.values(GAMES).slice(1)]) refused(other, code);
  refused({ ...counter, legalMoves: () => [2, 1] }, encodeReplay(counter, { seed: 1, moves: [1] }));

  const bonus = (points) => ({ ...game, play: (state, move) => ({ ...game.play(state, move), score: points }) });
  const ofCopy = encodeReplay(bonus(5), { seed: 1, moves: ['left'] });
  expect(decodeReplay(bonus(5), ofCopy).state.score).toBe(5);
  for (const other of [game, bonus(6)]) refused(other, ofCopy);
});

test('a description that is made anew each time gives the same code and the same replay', () => {
  const described = Object.defineProperty({ ...counter }, 'description', { get: () => ({ ...counter.description }) });
  const written = (game) => [encodeReplay(game, { seed: 1, moves: [1] }), saveReplay(game, { start: 1, moves: [1] })];
  expect(written(described)).toEqual(written(counter));
});

test('a copy whose states are not JSON needs a description of its own', () => {
  const copy = { ...game, play: (state, move) => ({ ...game.play(state, move), coins: 1n }) };
  const named = { ...copy, description: { game: 'coins', rules: {} } };
  const replay = { seed: 1, moves: ['left'] };
  expectRefusal(() => encodeReplay(copy, replay), 'invalid-state', 'description of its own');
  expectRefusal(() => saveReplay(copy, { start: game.start(1), moves: ['left'] }), 'invalid-state', 'not JSON');
  expect(decodeReplay(named, encodeReplay(named, replay)).state.coins).toBe(1n);
});

test('an edit to a private field is noticed through the codec', () => {
  class Total {
    #value;
    constructor(value) {
      this.#value = value;
    }
    get value() {
      return this.#value;
    }
  }
  const hidden = {
    ...counter,
    start: () => new Total(0),
    legalMoves: () => [1],
    play: ({ value }, add) => new Total(value + add),
    codec: { ...counter.codec, encodeState: ({ value }) => value, decodeState: (value) => new Total(value) },
  };
  const { start, play, amend, toReplay } = withHistory(hidden);
  const history = play(start(hidden.start()), 1);
  expect(decodeReplay(hidden, encodeReplay(hidden, { seed: 1, ...toReplay(history) })).state.value).toBe(1);
  expectRefusal(() => toReplay(amend(history, new Total(9))), 'invalid-state', 'has no replay');
  expectRefusal(() => encodeReplay(hidden, { seed: 1, start: new Total(9), moves: [] }), 'invalid-state', 'start');
});

test('any bits behind a right check are refused with an error of ours', () => {
  const bits = fc.string({ unit: fc.constantFrom('0', '0', '1'), maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(bits, (bits) => {
      expect(attempt(() => decodeReplay(game, codeOf(bits)), 'invalid-save', 'limit-exceeded')).toBeUndefined();
    }),
  );
  const noNumber = ['10', numberOf(1), numberOf(120), numberOf(0)].join('');
  expectRefusal(() => decodeReplay(game, codeOf(noNumber)), 'invalid-save', 'seed');
});

test('a code past a limit is refused before a move is played, and a long list of moves counts as work', () => {
  const unplayable = { ...counter, play: expect.unreachable };
  expectRefusal(() => decodeReplay(unplayable, 'A'.repeat(1_000_001)), 'limit-exceeded', '1000000');
  expectRefusal(() => encodeReplay(unplayable, { seed: 'x'.repeat(800_000), moves: [1] }), 'limit-exceeded', '1000000');
  expectRefusal(() => encodeReplay(unplayable, { seed: 1, moves: Array(7e6) }), 'limit-exceeded', 'number of moves');
  const three = encodeReplay(counter, { seed: 1, moves: [1, 1, 1] });
  expectRefusal(() => decodeReplay(unplayable, three, { maxWork: 2 }), 'limit-exceeded', 'maxWork');
  expectRefusal(() => decodeReplay(counter, three, { maxWork: 5 }), 'limit-exceeded', 'maxWork');
  expectRefusal(() => encodeReplay(counter, { seed: 1, moves: [1, 1, 1] }, { maxWork: 5 }), 'limit-exceeded');
});

test("a history's replay is taken only if it begins at the seed's start", () => {
  const replayUnder = (limit, start) => {
    const undoable = withHistory(game, { limit });
    return { seed: 1, ...undoable.toReplay(['left', 'up'].reduce(undoable.play, undoable.start(start))) };
  };
  expect(decodeReplay(game, encodeReplay(game, replayUnder(2, game.start(1)))).moves).toEqual(['left', 'up']);
  for (const replay of [replayUnder(1, game.start(1)), replayUnder(2, { ...game.start(1), score: 999_999 })])
    expectRefusal(() => encodeReplay(game, replay), 'invalid-state', 'not the start of the seed 1');
});

test('a code holds play after a win, and a swap in either order', () => {
  const stopping = create2048({ target: 8, afterWin: 'stop' });
  const { seed, moves } = walk(game, 1, turning(40));
  expectRefusal(() => encodeReplay(stopping, { seed, moves }), 'illegal-move');
  const decoded = decodeReplay(stopping, encodeReplay(stopping, { seed, moves, keepPlaying: true }));
  expect(decoded).toMatchObject({ moves, keepPlaying: true, state: { keepPlaying: true } });

  const { powerUps } = GAMES;
  const before = walk(powerUps, 1, [0, 1, 0, 1]);
  const swap = powerUps.legalMoves(before.state).at(-1);
  const turned = [...before.moves, { type: 'swap', cells: swap.cells.toReversed() }];
  expect(decodeReplay(powerUps, encodeReplay(powerUps, { seed: 1, moves: turned })).moves.at(-1)).toEqual(swap);
});

test.each([
  [game, { moves: [] }, 'invalid-option', 'seed'],
  [game, { seed: NaN, moves: [] }, 'invalid-option', 'seed'],
  [game, { seed: 1, moves: 'left' }, 'invalid-option', 'moves'],
  [game, { seed: 1, moves: [], score: 5 }, 'invalid-option', 'score'],
  [game, { seed: 1, moves: [], keepPlaying: 'yes' }, 'invalid-option', 'keepPlaying'],
  [game, { seed: 1, moves: ['left', 'sideways'] }, 'illegal-move', 'move 2'],
  [{ ...counter, whyIllegal: () => null }, { seed: 1, moves: [3] }, 'illegal-move', 'one of legalMoves'],
  [asDuel(game), { seed: 1, moves: [] }, 'invalid-option', 'must take a seed'],
  [counterWith(), { seed: 1, moves: [] }, 'invalid-option', 'game.start'],
])('encodeReplay refuses case %#', (game, replay, code, text) => {
  expectRefusal(() => encodeReplay(game, replay), code, text);
});
