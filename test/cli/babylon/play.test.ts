import { readFileSync } from 'node:fs';
import { createBabylon, sameColor } from 'tilemerge/babylon';
import { createBot, solve, whoWins } from 'tilemerge/search';
import { describe, expect, test } from 'vitest';
import { command, launch, scratchFile } from '../host';

const game = createBabylon();
const savedIn = (file) => game.format(game.load(readFileSync(file, 'utf8')));

describe('solve', () => {
  test('finds that the second player wins the standard game', async () => {
    expect((await command('solve')).out).toContain('Winner: second player, in 10 plies\n');
  });

  test('prints the winner, the best move and the line', async () => {
    const { bestMove } = solve(game, game.parse('Y GW BBY'));
    const move = `${bestMove.from} onto ${bestMove.onto}`;
    expect((await command('solve y,gw bby')).out.split('\n')).toEqual([
      'Position: Y GW BBY',
      'To move: second player',
      'Winner: second player, in 1 ply',
      `Best move: ${move}`,
      'Line:',
      `   1. ${move}  ${game.format(game.play(game.parse('Y GW BBY'), bestMove))}`,
      '',
    ]);
    expect((await command('solve Y GW')).out).toContain('Winner: first player\nBest move: none, as the game is over');
  });

  test('--json gives the solution of the library, under --tiles and --rule', async () => {
    const own = createBabylon({ tiles: { Y: 3, W: 2 }, mergeRule: sameColor });
    const { out } = await command('solve --json --tiles 3,2 --rule same-color');
    expect(JSON.parse(out)).toEqual({ position: 'Y Y Y W W', turn: 0, ...solve(own, own.start()) });
  });

  test('--winner-only leaves the line out, and offers no move that loses', async () => {
    expect((await command('solve --winner-only --tiles 3,3')).out).toMatch(/second player\nBest move: none wins\n$/);
  });

  test('--winner-only takes the way of whoWins without a table', async () => {
    const own = createBabylon({ tiles: { Y: 5, W: 5, G: 5 } });
    const { out } = await command('solve --winner-only --json --tiles 5,5,5');
    expect(JSON.parse(out)).toMatchObject(whoWins(own, own.start()));
  });
});

describe('two people', () => {
  const play = (input, options) => command('play babylon Y Y W W --against person', input, options);

  test.each(['0 1\n1 2', '0,1,1,2', '0 ONTO 1; 1 on 2', '0-1 1->2', '2 3\nundo\n0 1 1 2 quit 9 9'])(
    '%j',
    async (input) => {
      expect(await play(input)).toEqual({ status: 0, out: '0:YY  1:WW\nTo move: first player\n', err: '' });
    },
  );

  test.each([
    ['0 1\n\n0 1', 'line 3: cannot put stack 0 on stack 1: heights 2 and 1 differ'],
    ['0 1 2\n1', 'line 1: a move must be the numbers of two stacks such as "0 1", or undo, hint or quit, but got "2"'],
    ['0 -1', 'line 1: a move must be'],
    ['0 1.5', 'line 1: a move must be'],
    ['0 4', 'onto must be a stack from 0 to 3, but got 4'],
    ['undo', 'line 1: there is no move to undo'],
    ['0 1\n1 2\n0 1\n0 1', 'line 4: the game is over'],
  ])('refuses %j', async (input, message) => {
    expect(await play(input)).toMatchObject({ status: 1, err: expect.stringContaining(message) });
  });

  test('may try again after a slip when they type', async () => {
    const { status, out } = await play('0 1 x\n0 0\n0 1\n1 2\n0 1\nq\n', { terminal: true, env: { NO_COLOR: '1' } });
    expect(status).toBe(0);
    expect(out.match(/Sorry/g)).toHaveLength(2);
    expect(out).toContain('0:WWYY\nWinner: first player');
  });
});

describe('the solver', () => {
  test('wins a won game, played one move at a time through a save', async () => {
    const file = scratchFile();
    let { out } = await command(['play', 'babylon', 'Y Y Y W W W', '--save', file]);
    while (!out.includes('Winner')) {
      const { from, onto } = game.legalMoves(game.parse(savedIn(file))).at(-1);
      ({ out } = await command(['play', 'babylon', '--save', file], `${from} ${onto}`));
    }
    expect(out).toContain('Winner: solver');
    expect((await command(['play', 'babylon', '--save', file])).out).toContain('Winner: second player');
  });

  test('begins on request, but keeps its side in a resumed game', async () => {
    const args = ['play', 'babylon', 'Y Y Y W W W', '--solver-first', '--save', scratchFile()];
    expect((await command(args)).out).toMatch(/^The solver puts/);
    expect((await command(args)).out).not.toContain('The solver puts');
  });

  test('gives hints, and undo takes back its answer too', async () => {
    const { out } = await command('play babylon --tiles 3,3', 'hint\n0 1\nundo');
    expect(out).toContain('every move loses');
    expect(out).toContain('0:Y  1:Y  2:Y  3:W  4:W  5:W\nTo move: you');
    expect((await command('play babylon Y Y', '?')).out).toMatch(/Hint: \d onto \d wins/);
    expect((await command('play babylon --tiles 3,3 --solver-first', 'undo')).err).toContain('no move to undo');
  });

  test('reports progress in a large game, and can be interrupted there and at the prompt', async () => {
    const thinking = launch('play babylon --tiles 20,20,20,20,20,20 --solver-first', { terminal: true });
    await expect.poll(() => thinking.host.stderr.text, { timeout: 60_000 }).toContain('Thinking:');
    const waiting = launch('play babylon', { terminal: true });
    for (const { host, result } of [thinking, waiting]) {
      if (host === waiting.host) await waiting.shows('> ');
      host.emit('SIGINT');
      expect((await result).status).toBe(130);
    }
  });
});

describe('--level', () => {
  const opening = async (flags) => (await command(`play babylon --solver-first ${flags}`)).out;

  test('plays as the bot of the library does with that seed', async () => {
    const openings = new Set();
    for (const [level, seed] of [
      [1, 'a'],
      [1, 'b'],
      [5, 'c'],
    ]) {
      const { from, onto } = createBot(game, { level }).move(game.start(), seed);
      expect(await opening(`--level ${level} --seed ${seed}`)).toContain(`The solver puts ${from} onto ${onto}.`);
      openings.add(`${from} ${onto}`);
    }
    expect(openings.size).toBe(3);
    expect(await opening('--level 2')).toMatch(/^The solver puts/);
  });

  test.each([
    ['--level 6', '--level must be'],
    ['--level easy', '--level must be'],
    ['--level 2 --against person', '--level cannot go with --against person'],
    ['--seed 7', '--seed needs --level'],
  ])('refuses %s', async (flags, message) => {
    expect((await command(`play babylon ${flags}`)).err).toContain(message);
  });
});

test('--misere turns the winner round, in solve and in play, and is kept in the save', async () => {
  expect((await command('solve Y Y')).out).toContain('Winner: first player');
  expect((await command('solve Y Y --misere')).out).toContain('Winner: second player');
  const [misere, standard] = [scratchFile(), scratchFile()];
  await command(`play babylon Y Y --misere --against person --save ${misere}`);
  expect((await command(`play babylon --against person --save ${misere}`, '0 1')).out).toContain(
    'Winner: second player',
  );
  await command(`play babylon Y Y --against person --save ${standard}`);
  expect((await command(`play babylon --misere --save ${standard}`)).err).toContain('which --misere contradicts');
});
