import fc from 'fast-check';
import { describeSave, loadHistory, loadReplay, saveHistory, saveReplay, withHistory } from 'tilemerge';
import { create2048, rebuild2048 } from 'tilemerge/2048';
import { createBabylon, rebuildBabylon } from 'tilemerge/babylon';
import { describe, expect, test } from 'vitest';
import { attempt, edited, expectFrozenJson, expectRefusal } from '../../expectations';
import { runs, slowTest } from '../../runs';

const game = create2048();
const babylon = createBabylon();
const text = game.save(game.start(1));
const MIB = 1024 * 1024;

/** A history with two moves to undo and two to redo, and a replay of the four. */
function sample(game) {
  const undoable = withHistory(game);
  let history = undoable.start(game.start());
  const moves = [0, 1, 2, 3].map((index) => {
    const move = undoable.legalMoves(history).at(index % 2 === 0 ? 0 : -1);
    history = undoable.play(history, move);
    return move;
  });
  return { history: undoable.undo(undoable.undo(history)), replay: { start: game.start(), moves } };
}

test('a save says what it is of', () => {
  expect(describeSave(text)).toEqual({ kind: 'state', version: 1, ...game.description });
  expectFrozenJson(describeSave(text));
});

test.each([
  ['a byte order mark', `\uFEFF${text}`],
  ['CRLF and indentation', `${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`],
  ['escaped quotes', ` ${JSON.stringify(JSON.stringify(JSON.parse(text), null, 1))} `],
  ['bare quotes', `"${text}"`],
  ['single quotes', `'${text}'`],
  ['backticks', `\`${text}\``],
  [
    'sorted keys',
    JSON.stringify(JSON.parse(text), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
    ),
  ],
])('a save with %s loads', (_, form) => expect(game.load(form)).toEqual(game.start(1)));

test.each([
  [null, 'the save must be a string, but got null'],
  [' \n', 'the save is not valid JSON: it is empty'],
  ['"', 'is not valid JSON: Unterminated'],
  [`'${text}x`, 'is not valid JSON'],
  [text.slice(0, -5), 'is not valid JSON'],
  [Buffer.from(text, 'utf16le').toString(), 'UTF-16'],
  ['[]', 'the save must be an object with "format": "tilemerge"'],
  ['{"format":"other","grid":{}}', '"format": "tilemerge"'],
  [edited(text, (save) => (save.version = 2)), "format version 2, which is newer than this release's 1"],
  [edited(text, (save) => (save.version = '2')), "the save's version must be 1"],
  [edited(text, (save) => (save.version = 0)), "the save's version must be 1"],
  [edited(text, (save) => (save.kind = 'toString')), `the save's kind must be "state" or "history" or "replay"`],
  [edited(text, (save) => (save.kind = ['state'])), "the save's kind"],
  [edited(text, (save) => (save.kind = 'transcript')), 'see describeTranscript'],
  [edited(text, (save) => (save.game = 2048)), "the save's game must be a name"],
  [edited(text, (save) => delete save.rules), "the save's rules must be an object"],
])('text that is no save is refused: %#', (wrong, part) => {
  for (const open of [game.load, describeSave]) expectRefusal(() => open(wrong), 'invalid-save', part);
});

test('a save of another game or kind says how to open it', () => {
  const { history, replay } = sample(game);
  expectRefusal(() => babylon.load(text), 'invalid-save', 'the save is of the game "2048", not of "babylon"');
  expectRefusal(() => loadReplay(game, text), 'invalid-save', 'holds a state, not a replay: open it with game.load');
  expectRefusal(() => game.load(saveHistory(game, history)), 'invalid-save', 'open it with loadHistory');
  expectRefusal(() => loadHistory(game, saveReplay(game, replay)), 'invalid-save', 'open it with loadReplay');
});

test('text past 64 MiB is not read', () => {
  expect(game.load(text.padEnd(64 * MIB))).toEqual(game.start(1));
  expectRefusal(() => game.load(text.padEnd(64 * MIB + 1)), 'limit-exceeded', 'the save must be at most 64 MiB');
});

slowTest('text past 64 MiB is not written', () => {
  let encoded = 0;
  const padded = (state, mib) => ({ ...game.codec.encodeState(state), padding: 'x'.repeat(mib * MIB) });
  const wordy = { ...game, codec: { ...game.codec, encodeState: (state) => (encoded++, padded(state, 40)) } };
  expectRefusal(() => saveHistory(wordy, sample(game).history), 'limit-exceeded', 'a save must be at most 64 MiB');
  expect(encoded).toBe(2);
  const wordier = { ...game, codec: { ...game.codec, encodeState: (state) => padded(state, 64) } };
  expectRefusal(() => saveReplay(wordier, sample(game).replay), 'limit-exceeded', 'the length of a save');
});

test('deep nesting is refused without a stack overflow', () => {
  const nested = text.replace('"rules":{', `"rules":{"deep":${'['.repeat(1e5)}${']'.repeat(1e5)},`);
  for (const open of [game.load, describeSave]) expectRefusal(() => open(nested), 'invalid-save');
});

describe.each([
  ['2048', game, rebuild2048],
  ['Babylon', babylon, rebuildBabylon],
])('%s', (_, game, rebuild) => {
  const { history, replay } = sample(game);

  test('a history loads whole, redo included', () => {
    const loaded = loadHistory(game, saveHistory(game, history));
    expect(loaded).toEqual(history);
    expectFrozenJson(loaded);
    const fresh = withHistory(game).start(game.start());
    expect(loadHistory(game, saveHistory(game, fresh))).toEqual(fresh);
  });

  test.each([
    [(save) => delete save.states, 'states must be a list'],
    [(save) => (save.states[2] = 7), 'state 3: '],
    [(save) => (save.moves[0] = 7), 'move 1: '],
    [(save) => save.moves.pop(), 'the number of states must be one more than the 3 moves, but got 5'],
    ...[5, -1, '1'].map((present) => [
      (save) => (save.present = present),
      'present must be a whole number from 0 to 4',
    ]),
  ])('a damaged history is named: %#', (edit, part) => {
    expectRefusal(() => loadHistory(game, edited(saveHistory(game, history), edit)), 'invalid-save', 'damaged', part);
  });

  test('any damage gives a playable game or a clear error', () => {
    const kinds = [
      [game.save(game.start()), (text) => game.load(text)],
      [saveHistory(game, history), (text) => loadHistory(game, text).present],
      [saveReplay(game, replay), (text) => loadReplay(game, text).state],
    ];
    const replaced = (value, [choice, ...path], junk) => {
      if (choice === undefined || typeof value !== 'object' || value === null) return junk;
      const name = Object.keys(value)[choice % Object.keys(value).length];
      return Object.assign(value, { [name]: replaced(value[name], path, junk) });
    };
    const damage = fc.oneof(
      fc.tuple(fc.array(fc.nat(), { maxLength: 5 }), fc.jsonValue({ maxDepth: 2 })).map(
        ([path, junk]) =>
          (text) =>
            JSON.stringify(replaced(JSON.parse(text), path, junk)),
      ),
      fc.tuple(fc.nat(), fc.nat(3), fc.string({ unit: 'binary', maxLength: 2 })).map(
        ([at, cut, junk]) =>
          (text) =>
            text.slice(0, at % text.length) + junk + text.slice((at % text.length) + cut),
      ),
    );
    fc.assert(
      fc.property(fc.constantFrom(...kinds), damage, ([text, open], spoil) => {
        attempt(() => rebuild(spoil(text)), 'invalid-save', 'invalid-option', 'limit-exceeded');
        const state = attempt(() => open(spoil(text)), 'invalid-save', 'illegal-move', 'limit-exceeded');
        if (state) expect(game.load(game.save(state))).toEqual(state);
      }),
      runs(1000),
    );
  });
});

test('a game that cannot be saved is refused', () => {
  const { history, replay } = sample(game);
  const wrongGames = [
    [withHistory(game), 'game.codec'],
    [{ codec: game.codec }, 'game.legalMoves'],
    [{ ...game, codec: {} }, 'game.codec.encodeState'],
    ...[undefined, { rules: {} }, { game: 'x' }].map((description) => [
      { ...game, description },
      'game.description must be { game, rules }',
    ]),
  ];
  for (const [wrong, part] of wrongGames) {
    for (const [act, content] of [
      [saveHistory, history],
      [loadHistory, text],
      [saveReplay, replay],
      [loadReplay, text],
    ]) {
      expectRefusal(() => act(wrong, content), 'invalid-option', part);
    }
  }
});
