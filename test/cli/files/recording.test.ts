import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { loadReplay, saveHistory, saveReplay, withHistory } from 'tilemerge';
import { create2048, editState } from 'tilemerge/2048';
import { expect, test } from 'vitest';
import { Recording } from '../../../src/cli/files/recording';
import { command, launch, scratchFile } from '../host';

const game = create2048();
const start = game.start('7');
const replay = (...moves) => `${saveReplay(game, { start, moves })}\n`;
const textOf = (file) => readFileSync(file, 'utf8');
const play = (args, input?, options?) => command(['play', '2048', ...args], input, options);
const undoable = withHistory(game);

test('the replay holds the moves that stand after undo and redo, and is resumed', async () => {
  const file = scratchFile();
  await play(['--seed', '7', '--record', file], 'undo left up right undo undo redo down redo');
  expect(textOf(file)).toBe(replay('left', 'up', 'down'));
  await play(['--seed', '7', '--record', file], 'undo right');
  expect(textOf(file)).toBe(replay('left', 'up', 'down', 'right'));
});

test('moves that change nothing are left out, and a bad line writes nothing', async () => {
  const file = scratchFile();
  await play(['2 . / . .', '--record', file], 'down sideways');
  expect(existsSync(file)).toBe(false);
  await play(['2 . / . .', '--record', file], 'left up down');
  expect(JSON.parse(textOf(file)).moves).toEqual(['down']);
});

test('a game that --auto plays past its win leads to the saved state', async () => {
  const stopping = create2048({ size: 2, target: 8, afterWin: 'stop' });
  const [file, save] = [
    scratchFile(),
    scratchFile(
      stopping.save(
        stopping.fromBoard([
          [4, 4],
          [0, 0],
        ]),
      ),
    ),
  ];
  await play(['--auto', '--save', save, '--record', file]);
  const { state } = loadReplay(stopping, textOf(file));
  expect(state).toEqual(stopping.load(textOf(save)));
  expect(state).toMatchObject({ keepPlaying: true, over: true });
});

test('keys are recorded as they are played, and a file that was changed meanwhile is kept', async () => {
  const [file, save] = [scratchFile(), scratchFile()];
  const { host, result, shows } = launch(['play', '2048', '--seed', '7', '--record', file, '--save', save], {
    terminal: true,
  });
  host.stdin.write('ar');
  await shows('Nothing to redo');
  expect(textOf(file)).toBe(replay('left'));
  writeFileSync(file, 'notes');
  host.stdin.write('w');
  const { err } = await result;
  expect([textOf(file), textOf(/The game is in (.*) instead/.exec(err)[1])]).toEqual(['notes', replay('left', 'up')]);
  expect(game.load(textOf(save))).toEqual(['left', 'up'].reduce(game.play, start));
});

test('the moves of a loaded replay or history are kept', async () => {
  const history = undoable.undo(['left', 'up', 'down'].reduce(undoable.play, undoable.start(start)));
  for (const [text, input] of [
    [replay('left', 'up'), 'down'],
    [saveHistory(game, history), 'undo redo redo'],
  ]) {
    const file = scratchFile();
    await play(['--load', scratchFile(text), '--record', file], input);
    expect(textOf(file)).toBe(replay('left', 'up', 'down'));
  }
});

test('a save and its replay are resumed together', async () => {
  const [file, save] = [scratchFile(), scratchFile()];
  for (const move of ['left', 'up']) await play(['--seed', '7', '--save', save, '--record', file], move);
  expect(textOf(file)).toBe(replay('left', 'up'));
});

function editedHistory() {
  const history = undoable.play(undoable.start(start), 'left');
  return saveHistory(
    game,
    undoable.amend(
      history,
      editState(game, history.present, (draft) => void (draft.score = 99)),
    ),
  );
}

test.each([
  ['notes', () => [], 'cannot load'],
  [game.save(start), () => [], 'holds a save, which saving would replace'],
  [replay('left'), () => ['--load', scratchFile(replay('up'))], 'give --record a new file'],
  [replay('left'), () => ['--save', scratchFile(game.save(start))], 'does not end at the game in'],
  [replay('left'), () => ['--size', '5'], 'which --size contradicts'],
  ['', () => ['--load', scratchFile(editedHistory())], 'this history has no replay'],
  [undefined, (file) => ['--save', file.replace('game.json', './game.json')], 'need a file each'],
])('--record replaces nothing else %#', async (content, args, message) => {
  const file = scratchFile(content);
  expect(await play(['--record', file, ...args(file)], 'down')).toMatchObject({
    status: 1,
    err: expect.stringContaining(message),
  });
  expect(existsSync(file) ? textOf(file) : undefined).toBe(content);
});

test('a replay never grows too long to load', () => {
  const huge = { ...game, codec: { ...game.codec, size: () => 5e8 } };
  const recording = new Recording(huge, { start, moves: ['left'] }, null);
  recording.add('up');
  expect(() => recording.add('down')).toThrow('holds at most 2 moves');
});
