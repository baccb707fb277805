import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { saveHistory, saveReplay, withHistory } from 'tilemerge';
import { create2048, formatBoard } from 'tilemerge/2048';
import { createExpectimaxPlayer, loadNetwork, reviewGame, saveNetwork, trainNetwork } from 'tilemerge/ai';
import { expect, test, vi } from 'vitest';
import { LearningCurve } from '../../../src/cli/learning/curve';
import { parseCount } from '../../../src/cli/options';
import { playThrough } from '../../2048/variants/catalog';
import { command, ENCODINGS, launch, scratchFile } from '../host';

const game = create2048({ size: 3 });
const network = trainNetwork(game, { moves: 30_000 });
const networkFile = () => scratchFile(saveNetwork(network));
const { states, moves } = playThrough(game, game.start(1), 80);
const replay = { start: states[0], moves };

test('on one thread, train writes what trainNetwork makes, shows a curve, and goes on from its file', async () => {
  const path = scratchFile();
  const { status, out } = await command(`train ${path} --size 3 --moves 30k --threads 1`);
  expect([status, Buffer.compare(readFileSync(path), saveNetwork(network))]).toEqual([0, 0]);
  expect(out).toMatch(/moves +mean score\n( +[\d,]+ +[\d,]+ +#+\n)+Saved .* 30,000 moves\.\n$/);
  expect((await command(`train ${path} --size 3 --moves 500 --threads 1`)).out).toContain('30,500 moves');
  expect(loadNetwork(game, readFileSync(path)).moves).toBe(30_500);
});

test('Ctrl-C keeps what has been learnt', async () => {
  const path = scratchFile();
  const { host, result } = launch(`train ${path} --size 3 --moves 1G --threads 1`);
  await vi.waitUntil(() => host.stderr.text.includes('Training:'), { timeout: 60_000 });
  host.emit('SIGINT');
  const { status, out } = await result;
  const saved = loadNetwork(game, readFileSync(path));
  expect([status, saved.moves > 0, out.includes(`${saved.moves.toLocaleString('en')} moves`)]).toEqual([
    130,
    true,
    true,
  ]);
});

test('in a narrow terminal no line of progress or of the curve wraps, and a hang-up ends the training', async () => {
  const path = scratchFile();
  const { host, result } = launch(`train ${path} --size 3 --moves 1G --threads 1`, { terminal: true, columns: 36 });
  await vi.waitUntil(() => host.stderr.text.includes('Training:'), { timeout: 60_000 });
  host.emit('SIGHUP');
  const { status, out, err } = await result;
  const lines = [...err.replaceAll('\x1b[K', '').split('\r'), ...out.split('\n').slice(0, -2)];
  expect([status, Math.max(...lines.map((line) => line.length))]).toEqual([129, 35]);
});

test('train replaces nothing but a network of its rules', async () => {
  for (const [content, reason] of [
    [game.save(states[0]), 'not a saved network'],
    [saveNetwork(network), 'other rules: its "size"'],
  ]) {
    const path = scratchFile(content);
    expect(await command(`train ${path}`)).toMatchObject({ status: 1, err: expect.stringContaining(reason) });
    expect(Buffer.compare(readFileSync(path), Buffer.from(content))).toBe(0);
  }
});

test('--large refuses a small network, and trains a large one further', async () => {
  const path = scratchFile(saveNetwork(trainNetwork(create2048(), { moves: 10 })));
  const before = readFileSync(path);
  const { status, err } = await command(`train ${path} --large --moves 10 --threads 1`);
  expect([status, err, readFileSync(path)]).toEqual([1, expect.stringContaining('holds a small network'), before]);
  // On so small a board, both sizes are the same.
  const again = `train ${scratchFile()} --size 2 --large --moves 10 --threads 1`;
  await command(again);
  expect((await command(again)).out).toContain('trained on 20 moves');
});

test('hint and play use a network', async () => {
  const [path, player] = [networkFile(), createExpectimaxPlayer(game, { network })];
  const hint = ['hint', '8 4 2 / 2 . . / . . .', '--network', path];
  const { values } = player.analyze(
    game.fromBoard([
      [8, 4, 2],
      [2, 0, 0],
      [0, 0, 0],
    ]),
  );
  expect(JSON.parse((await command([...hint, '--json'])).out).values).toEqual(values);
  expect((await command(hint)).out).toContain('points worse');

  const record = scratchFile();
  await command(`play 2048 --size 3 --seed 1 --auto --max-moves 12 --network ${path} --record ${record}`);
  const played = JSON.parse(readFileSync(record, 'utf8')).moves;
  const chosen = played.map((_, count) => player.bestMove(played.slice(0, count).reduce(game.play, game.start(1))));
  expect([played.length, played]).toEqual([12, chosen]);
});

test('a network file that is cut short or too large is refused by its name', async () => {
  const path = networkFile();
  for (const [length, reason] of [
    [500, 'the network is cut short'],
    [1.25 * 2 ** 30 + 1, 'it is larger than the limit of 1280 MiB'],
  ]) {
    truncateSync(path, length);
    expect((await command(`play 2048 --size 3 --network ${path}`)).err).toContain(`cannot load ${path}: ${reason}`);
  }
});

test('review lists the worst mistakes with their boards, from a replay or a history in any encoding', async () => {
  const judged = reviewGame(game, replay, { network }).moves;
  const faulted = judged.filter(({ verdict }) => verdict !== 'fine').sort((a, b) => b.loss - a.loss);
  const index = judged.indexOf(faulted[0]);
  const { played, best, loss, verdict } = judged[index];
  const undoable = withHistory(game);
  const text = saveReplay(game, replay);
  const [path, used] = [scratchFile(text), networkFile()];
  const { out } = await command(`review ${path} --network ${used} --worst 2`);
  expect(out.match(/^Move .*/gm)).toEqual([
    `Move ${index + 1}, a ${verdict}: ${played} lost ${Math.ceil(loss).toLocaleString('en')} points. Best was ${best}.`,
    expect.any(String),
  ]);
  expect((await command(`review - --network ${used} --worst 2`, text)).out).toBe(out);
  const json = JSON.parse((await command(`review ${path} --network ${used} --json`)).out);
  expect([json.moves, json.worst.length, json.worst[0]]).toEqual([
    judged,
    Math.min(5, faulted.length),
    { number: index + 1, ...faulted[0], board: states[index].board },
  ]);
  for (const content of [
    saveHistory(game, moves.reduce(undoable.play, undoable.start(states[0]))),
    ...ENCODINGS.map(([, encode]) => encode(text)),
  ]) {
    writeFileSync(path, content);
    expect((await command(`review ${path} --network ${used} --worst 2`)).out).toBe(out);
  }
});

test('review says so if no move was a mistake', async () => {
  const path = scratchFile(saveReplay(game, { ...replay, moves: moves.slice(0, 3) }));
  expect((await command(`review ${path} --network ${networkFile()}`)).out).toBe(
    'No mistakes or blunders in 3 moves.\n',
  );
});

test('review reads the boards of a game in the forms that hint reads, and names one that cannot follow', async () => {
  const boards = states.map(({ board }) => board);
  const used = networkFile();
  const reviewOf = (text, ...options) =>
    command(['review', scratchFile(text), '--network', used, '--json', ...options]);
  const lines = boards.map((board) => board.map((cells) => cells.join(' ')).join(' / '));
  const digits = boards.map((board) =>
    board
      .flat()
      .map((tile) => Math.log2(tile || 1))
      .join(''),
  );
  for (const [text, ...options] of [
    [lines.join('\n')],
    [lines.flatMap((line) => [line, line]).join('\r\n')],
    [JSON.stringify(boards, null, 1)],
    [boards.map((board) => formatBoard(board)).join('\n\n')],
    [boards.map((board) => board.flat().join(',')).join('\n'), '--size', '3'],
    [digits.join('\n'), '--size', '3', '--exponents'],
  ]) {
    const { out } = await reviewOf(text, ...options);
    expect(JSON.parse(out).moves).toEqual(reviewGame(game, { boards }, { network }).moves);
  }
  expect((await reviewOf(lines.toSpliced(6, 2).join('\n'))).err).toMatch(/game\.json, line 7 cannot follow/);
  expect((await reviewOf(lines[0])).err).toContain('two boards or more');
});

test('without a network, review trains one, and it refuses a save', async () => {
  const path = scratchFile(saveReplay(game, replay));
  expect((await command(`review ${path} --moves 30k`)).out).toBe(
    (await command(`review ${path} --network ${networkFile()}`)).out,
  );
  expect((await command(`review ${scratchFile(game.save(states[0]))}`)).err).toContain('play with --record FILE');
});

test('a count may be written as people write it', () => {
  expect(
    ['2500000', '2,500,000', '2_500_000', '2.5M', '2.5 m', '2.5e6', '2500k'].map((text) => parseCount('--moves', text)),
  ).toEqual(Array(7).fill(2.5e6));
});

test('a learning curve has a few rows, each the mean of its stretch', () => {
  const curve = new LearningCurve();
  for (let moves = 1000; moves <= 320_000; moves += 1000) curve.add(moves, moves / 100);
  const rows = curve
    .lines(5)
    .slice(1)
    .map((line) => line.trim().split(/ +/));
  expect([rows.length, rows[0], rows[15]]).toEqual([16, ['20,005', '105', '#'], ['320,005', '3,105', '#'.repeat(40)]]);
});
