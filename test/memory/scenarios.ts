// Each scenario runs in a process of its own, with a heap of 2 GiB, and prints its result as JSON.
import { setTimeout as delay } from 'node:timers/promises';
import { describeSave, loadHistory, saveHistory, withHistory } from '../../src/core';
import { create2048 } from '../../src/2048';
import { createBabylon } from '../../src/babylon';

const MIB = 2 ** 20;

async function heldMiB() {
  // Buffers are freed a moment after the collection that finds them.
  for (let round = 0; round < 2; round++) await delay(20, globalThis.gc());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MIB;
}

function outcome(action) {
  try {
    action();
    return 'loads';
  } catch (error) {
    return error.code;
  }
}

function repeatedHistory(position, mib) {
  const game = createBabylon();
  const save = JSON.parse(saveHistory(game, withHistory(game).start(game.start())));
  const states = Array(Math.floor((mib * MIB) / (position.length + 23))).fill(position);
  const text = JSON.stringify({ ...save, states, moves: Array(states.length - 1).fill({ from: 0, onto: 1 }) });
  return outcome(() => loadHistory(game, text));
}

function junkInRules(item, mib) {
  const game = create2048();
  const junk = `${item},`.repeat((mib * MIB) / (item.length + 1));
  return outcome(() => describeSave(game.save(game.start()).replace('"rules":{', `"rules":{"junk":[${junk}0],`)));
}

async function playedGames(count, moveCount) {
  const before = await heldMiB();
  const games = Array.from({ length: count }, (_, seed) => {
    const game = create2048();
    for (let move = 0, state = game.start(seed); move < moveCount; move++) {
      const moves = game.legalMoves(state);
      state = state.over ? game.start(move) : game.play(state, moves[(move * move + seed) % moves.length]);
    }
    return game;
  });
  return { mib: (await heldMiB()) - before, count: games.length };
}

const scenarios = {
  games: () => playedGames(1000, 150),
  longGames: () => playedGames(100, 3000),
  wideHistory: () => repeatedHistory(Array(1000).fill('Y').join(' '), 40),
  smallerHistory: () => repeatedHistory(Array(1000).fill('Y').join(' '), 2),
  emptyObjects: () => junkInRules('{}', 63),
  numberedMembers: () => junkInRules('{"34":0}', 63),
  highNumberedMembers: () => junkInRules('{"1000":0}', 4),
  manyValues: () => junkInRules('0', 63),
};

console.log(JSON.stringify(await scenarios[process.argv[2]]()));
