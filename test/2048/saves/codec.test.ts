import { asDuel, create2048, editState, parseBoard, presets, rebuild2048, withPowerUps } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { edited, expectRefusal } from '../../expectations';
import { swallow } from '../variants';
import { collapseSlide, squareScore } from '../variants/catalog';

const base = create2048({ size: { rows: 2, columns: 3 } });
const powered = withPowerUps(base, { swap: 1 });
const duel = asDuel(base);

test.each([
  [base, base.start()],
  [powered, powered.start()],
  [duel, duel.start(base.start())],
])('the size of a state is its cells, and what is no state is refused: %#', (game, state) => {
  expect(game.codec.size(state)).toBe(6);
  expectRefusal(() => game.codec.size(null), 'invalid-state', 'state must be');
  expectRefusal(() => game.codec.decodeState([]), 'invalid-save', 'a state must be an object');
  expectRefusal(
    () => game.load(edited(game.save(state), (save) => (save.state = 1))),
    'invalid-save',
    'a state must be',
  );
});

test.each([
  [{}, 'wonBeforeEdit'],
  [{ slideRule: presets.triples.slideRule }, 'wonBeforeEdit'],
  [{ slideRule: collapseSlide }, 'wonEarlier'],
  [{ mergeRule: swallow }, 'wonEarlier'],
])('a save names a win that is off the board, and no other: %#', (options, name) => {
  const game = create2048({ ...options, size: 2, target: 8 });
  const shown = game.keepPlaying(game.fromBoard(parseBoard('8 2 / . .')));
  const hidden = editState(game, shown, ({ board }) => void (board[0][0] = 0));
  const winsIn = (state) => Object.entries(JSON.parse(game.save(state)).state).filter(([key]) => key.startsWith('won'));
  expect([game.start(), shown, hidden].map(winsIn)).toEqual([[], [], [[name, true]]]);
  const damaged = edited(game.save(hidden), (save) => (save.state[name] = 1));
  expectRefusal(() => game.load(damaged), 'invalid-save', `${name} must be true or false`);
});

test('under the built-in rules, a win leaves the board only after keepPlaying', () => {
  expect(base.codec.encodeState({ ...base.start(), won: true })).not.toHaveProperty('wonBeforeEdit');
});

test.each([{ slideRule: collapseSlide }, { scoreRule: squareScore }])(
  'a game is not rebuilt with a rule that it lacks: %#',
  (rule) => {
    expectRefusal(() => rebuild2048(base.description, rule), 'invalid-option', 'cannot rebuild', Object.keys(rule)[0]);
  },
);

test.each([
  ['slideRule', { name: 'mine' }, 'tilemerge/one-step, tilemerge/triple'],
  ['mergeRule', { name: 'capped' }, 'cap must be'],
  ['spawnPolicy', { name: 'weighted', parameters: {} }, 'weights must be'],
  ['spawnPolicy', { name: 'scripted', parameters: null }, 'script must be'],
])('a description whose %s is %j is refused', (field, strategy, part) => {
  const description = { game: '2048', rules: { ...base.description.rules, [field]: strategy } };
  expectRefusal(() => rebuild2048(description), 'invalid-option', part);
});

test("the original game's save is rebuilt with the strategies that are given", () => {
  const text = JSON.stringify({ grid: { size: 3 } });
  expect(rebuild2048(text, { mergeRule: swallow }).options).toMatchObject({ size: { rows: 3 }, mergeRule: swallow });
  expectRefusal(() => rebuild2048('{"grid":{"size":1}}'), 'invalid-save', 'grid.size must be');
});

test('the description of a variant adds to that of its game', () => {
  const { rules } = base.description;
  expect(asDuel(powered).description).toEqual({
    game: '2048',
    rules: { ...rules, powerUps: { remove: 0, swap: 1 }, duel: true },
  });
});
