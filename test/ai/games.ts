import fc from 'fast-check';
import { cappedMerge, create2048, edgeSpawn, presets, WALL, weightedSpawn } from 'tilemerge/2048';

export const doubling = (front, back) => (front === back ? front + back : null);

/** A tile also swallows its half, but only from behind. */
export const lopsided = {
  name: 'lopsided',
  merge: (front, back) => (back === 2 * front ? 2 * back : doubling(front, back)),
};

/** The first empty cell gets a 2 or a 4 by turns, and the last one a 2, so neither symmetry nor board tells all. */
export const byTurns = {
  name: 'by turns',
  outcomes({ board, spawnCount }) {
    const empty = board.flatMap((cells, row) => cells.flatMap((tile, column) => (tile ? [] : [{ row, column }])));
    return [
      { ...empty[0], value: spawnCount % 2 ? 4 : 2, probability: 0.75 },
      { ...empty.at(-1), value: 2, probability: 0.25 },
    ];
  },
  spawn(context, random) {
    const { row, column, value } = byTurns.outcomes(context)[random.fraction() < 0.75 ? 0 : 1];
    return { row, column, value };
  },
};

const small = [2, 4, 8, 16, 32];

export const variants = {
  classic: { options: {}, tiles: small },
  'tiles near the packed limit': { options: {}, tiles: [2, 4, 8192, 16384, 32768] },
  'tiles that no merge makes': { options: {}, tiles: [2, 3, 6, 65536] },
  fibonacci: { options: presets.fibonacci, tiles: [1, 2, 3, 5, 8, 610] },
  capped: { options: { mergeRule: cappedMerge(16) }, tiles: [2, 4, 8, 16] },
  asymmetric: { options: { mergeRule: lopsided }, tiles: small },
  'three spawns': { options: { spawnPolicy: weightedSpawn({ 2: 1, 4: 2, 16: 1 }) }, tiles: small },
  'stop at the win': { options: { target: 64, afterWin: 'stop' }, tiles: small },
  'edge spawns': { options: { spawnPolicy: edgeSpawn() }, tiles: small },
  'spawns by turns': { options: { size: 3, spawnPolicy: byTurns }, tiles: small },
  '2×5': { options: { size: { rows: 2, columns: 5 } }, tiles: small },
};

/** The same game with a policy that declares nothing, so that no fast path applies. */
export function onPlainPath(game) {
  return create2048({ ...game.options, spawnPolicy: { ...game.options.spawnPolicy, capabilities: undefined } });
}

export function boards(game, tiles) {
  const { rows, columns } = game.options.size;
  const row = fc.array(fc.constantFrom(0, ...tiles), { minLength: columns, maxLength: columns });
  return fc.array(row, { minLength: rows, maxLength: rows }).map((board) => {
    for (const { row, column } of game.options.walls ?? []) board[row][column] = WALL;
    return board;
  });
}

export function playOut(game, player, start) {
  let state = start;
  while (!state.over) state = game.play(state, player.bestMove(state));
  return state;
}
