// What a spawn policy tells of the ways in which a game can begin.
import { Engine } from '../../2048/engine/engine';
import { createSpawner } from '../../2048/engine/spawners';
import { emptyGrid, toBoard } from '../../2048/rules/board';
import type { PlainRules } from '../../2048/rules/plain-rules';
import { startMemory } from '../../2048/rules/spawn';
import { uniformTilesOf } from '../../2048/strategies/shortcuts';
import { Draws } from '../../core/random/draws';
import { defaultRandomSource } from '../../core/random/xoroshiro';
import { checkInteger, refuse } from '../../core/validation/checks';
import { show } from '../../core/validation/show';

/** How many memories of a policy are asked which tiles they spawn. */
const MAX_MEMORIES = 64;
const MAX_START_DRAWS = 100_000;

/** The tiles that a game can begin with, as far as its policy tells. */
export function firstTiles(rules: PlainRules): number[] {
  const uniform = uniformTilesOf(rules, 'uniformAtStart');
  if (uniform) return uniform.map(({ value }) => value);
  // Without start tiles, a policy is never asked about an empty board.
  if (rules.startTiles === 0) return [];
  const engine = new Engine(rules);
  const [spawner, position] = [createSpawner(engine, true), engine.createPosition()];
  const draws = new Draws(defaultRandomSource, defaultRandomSource.start(''));
  const first = startMemory(rules.spawnPolicy, engine.boardOf(position), draws);
  const memories = new Map([[JSON.stringify(first), first]]);
  // A large board has many outcomes for each memory, so fewer memories are tried.
  const limit = Math.min(MAX_MEMORIES, 2 ** 16 / position.cells.length);
  for (position.memory of memories.values()) {
    const spawns = spawner.list(position);
    for (const { memory } of typeof spawns === 'string' ? [] : spawns.flatMap(({ futures }) => futures)) {
      if (memories.size < limit) memories.set(JSON.stringify(memory), memory);
    }
  }
  return engine.codes.tiles.filter((tile) => tile > 0);
}

/** Each first memory of a new game with its probability, found by giving `startMemory` every draw in turn. */
export function startMemories(rules: PlainRules): { memory: unknown; probability: number }[] {
  const board = toBoard(emptyGrid(rules));
  const field = `startMemory of spawnPolicy ${show(rules.spawnPolicy.name)}`;
  const memories = [];
  const draws: { value: number; count: number }[] = [];
  do {
    let made = 0;
    const memory = startMemory(rules.spawnPolicy, board, {
      integer: (count) => (draws[made++] ??= { value: 0, count }).value,
      fraction: () => refuse('invalid-option', `a draw in ${field}`, 'an integer, for exact play', 'fraction'),
      position: () => null,
    });
    const count = memories.push({ memory, probability: draws.reduce((chance, draw) => chance / draw.count, 1) });
    checkInteger(`the number of ways to draw in ${field}`, count, 1, MAX_START_DRAWS);
    while (draws.length > 0 && ++draws.at(-1)!.value >= draws.at(-1)!.count) draws.pop();
  } while (draws.length > 0);
  return memories;
}
