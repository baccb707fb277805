import { loadReplay, playReplay, saveReplay } from 'tilemerge';
import { asDuel, create2048, withPowerUps } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { expect, test, vi } from 'vitest';
import { topRows } from '../../2048/variants';
import { edited, expectFrozenJson, expectRefusal } from '../../expectations';

const game = create2048();
const start = game.fromBoard(topRows([1024, 1024, 0, 0]));
const replay = { start, moves: ['left', 'down', 'right'] };
const text = saveReplay(game, replay);

test('a replay loads with the state that it leads to', () => {
  const loaded = loadReplay(game, text);
  expect(loaded).toEqual({ ...replay, keepPlaying: false, state: replay.moves.reduce(game.play, start) });
  expectFrozenJson(loaded);
  expect(
    loadReplay(
      game,
      edited(text, (save) => (save.moves = ['LEFT', ' Down ', 'right'])),
    ),
  ).toEqual(loaded);
  expect(playReplay(game, { start, moves: [] })).toBe(start);
});

test('an illegal move is named by its number', () => {
  const idle = { start, moves: ['up'] };
  expectRefusal(() => saveReplay(game, idle), 'illegal-move', 'move 1 of the replay is illegal: up moves nothing');
  expectRefusal(
    () =>
      loadReplay(
        game,
        edited(text, (save) => (save.moves[1] = 'north')),
      ),
    'invalid-save',
    'damaged: move 2',
  );
  const babylon = createBabylon();
  const piles = saveReplay(babylon, { start: babylon.parse('Y W G'), moves: [{ from: 0, onto: 1 }] });
  const longer = edited(piles, (save) => save.moves.push({ from: 0, onto: 1 }));
  expectRefusal(
    () => loadReplay(babylon, longer),
    'illegal-move',
    'move 2 of the replay is illegal: heights 2 and 1 differ',
  );
});

test('any game can be replayed, through its list of moves', () => {
  const nim = {
    legalMoves: (pile) => [{ take: 1 }, { take: 2 }].filter(({ take }) => take <= pile),
    play: (pile, { take }) => pile - take,
  };
  const taking = (...takes) => ({ start: 3, moves: takes.map((take) => ({ take })), keepPlaying: true });
  expect(playReplay(nim, taking(2, 1))).toBe(0);
  expectRefusal(
    () => playReplay(nim, taking(2, 2)),
    'illegal-move',
    'move 2',
    '{"take": 2} is not among the moves [{"take": 1}]',
  );
  expectRefusal(() => playReplay(nim, taking(2, 1, 1)), 'illegal-move', 'move 3', 'the game is over');
  expectRefusal(() => playReplay(nim, taking(2, 1), { maxWork: 1 }), 'limit-exceeded', 'but is 2');
});

test('a replay goes past a stop at the win only if the player did', () => {
  const stopping = create2048({ afterWin: 'stop' });
  expectRefusal(() => playReplay(stopping, replay), 'illegal-move', 'move 2', 'the game is over');
  const { state, keepPlaying } = loadReplay(stopping, saveReplay(stopping, { ...replay, keepPlaying: true }));
  expect([keepPlaying, state]).toEqual([true, game.keepPlaying(playReplay(game, replay))]);
});

test('too much work is refused before a move is read', () => {
  expect(loadReplay(game, text, { maxWork: 48 }).moves).toHaveLength(3);
  expect(loadReplay(game, text, { maxWork: Infinity }).moves).toHaveLength(3);
  const junk = edited(text, (save) => save.moves.fill('x'));
  expectRefusal(() => loadReplay(game, junk, { maxWork: 47 }), 'limit-exceeded', 'at most 47 (maxWork), but is 48');
  const large = create2048({ size: 100 });
  expectRefusal(
    () => playReplay(large, { start: large.start(), moves: new Array(100_001) }),
    'limit-exceeded',
    '1000000000',
  );
  const babylon = createBabylon();
  expectRefusal(
    () => playReplay(babylon, { start: babylon.parse('YW G'), moves: [0] }, { maxWork: 2 }),
    'limit-exceeded',
    'but is 3',
  );
});

test('wrong replays and options are refused', () => {
  expectRefusal(() => playReplay({}, replay), 'invalid-option', 'game.legalMoves');
  for (const wrong of [null, { start }])
    expectRefusal(() => playReplay(game, wrong), 'invalid-option', 'replay must be { start, moves }');
  expectRefusal(() => playReplay(game, { start: null, moves: [] }), 'invalid-state');
  expectRefusal(
    () => playReplay(game, { ...replay, keepPlaying: 1 }),
    'invalid-option',
    'replay.keepPlaying must be true or false',
  );
  expectRefusal(() => playReplay(game, replay, { maxWork: -1 }), 'invalid-option', 'maxWork must be');
  expectRefusal(() => playReplay(game, replay, { max: 1 }), 'invalid-option', '"max"');
  expectRefusal(
    () =>
      loadReplay(
        game,
        edited(text, (save) => (save.keepPlaying = 1)),
      ),
    'invalid-save',
    'keepPlaying must be true or false',
  );
  expectRefusal(
    () =>
      loadReplay(
        game,
        edited(text, (save) => delete save.moves),
      ),
    'invalid-save',
    'moves must be a list',
  );
});

test('a loaded replay can be played and saved again, and a misspelt field is refused', () => {
  expect(saveReplay(game, loadReplay(game, text))).toBe(text);
  expectRefusal(() => playReplay(game, { ...replay, keepplaying: true }), 'invalid-option', 'a name in replay');
});

test('the boards that are tried for a power-up count as work', () => {
  const powered = withPowerUps(create2048(), { swap: 1000 });
  const tiles = Array.from({ length: 16 }, (_, index) => 2 ** (index + 1));
  const start = powered.fromBoard([0, 4, 8, 12].map((first) => tiles.slice(first, first + 4)));
  const swap = { type: 'swap', cells: [0, 1].map((column) => ({ row: 0, column })) };
  const text = edited(saveReplay(powered, { start, moves: [] }), (save) => (save.moves = Array(50).fill(swap)));
  const play = vi.fn(powered.play);
  expectRefusal(() => loadReplay({ ...powered, play }, text, { maxWork: 1000 }), 'limit-exceeded', 'maxWork');
  expect(play).not.toHaveBeenCalled();
  const duel = asDuel(withPowerUps(create2048({ target: 2 ** 20 }), { swap: 1000 }));
  const replay = { start: duel.start({ ...start, won: false }), moves: Array(50).fill(swap) };
  expectRefusal(() => playReplay(duel, replay, { maxWork: 1000 }), 'limit-exceeded', 'maxWork');
});
