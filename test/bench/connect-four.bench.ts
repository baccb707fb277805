// Connect Four endings, against the npm package minmax-wt-alpha-beta-pruning, with the same game functions for both.
// The goal is for Pascal Pons's test set "end-easy": CONNECT4_POSITIONS names its file, if that is not among the
// reference answers beside the checkout. Without it, random endings stand in.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { minmax } from 'minmax-wt-alpha-beta-pruning';
import { solve } from 'tilemerge/search';
import { connectFour, emptyPosition, parsePosition, type Position } from '../../docs/examples/games/connect-four';
import { readLines } from '../conformance/check';
import { reportRatio, sideBySide } from './measure';

const CELLS = 42;
const { legalMoves, play, turn, payoff, key } = connectFour;
const game = { legalMoves, play, turn, payoff, key };

/** Positions of 29 to 41 stones, as in that set, from games in which nobody takes a four or offers one. */
function randomEndings(count: number) {
  let seed = 1;
  const pick = (length: number) => (seed = (seed * 48_271) % 2_147_483_647) % length;
  const isQuiet = (position: Position) => !position.won && legalMoves(position).every((x) => !play(position, x).won);
  const endings: Position[] = [];
  while (endings.length < count) {
    let position: Position | undefined = emptyPosition;
    for (let stones = 29 + (endings.length % 13); position && stones > 0; stones--) {
      const choices = legalMoves(position)
        .map((x) => play(position!, x))
        .filter(isQuiet);
      position = choices[pick(choices.length)];
    }
    if (position) endings.push(position);
  }
  return endings;
}

const beside = '../shared/data/connect4/end-easy.txt';
const file = process.env.CONNECT4_POSITIONS ?? (existsSync(beside) ? beside : undefined);
const positions = file ? readLines(file).map((line) => parsePosition(line.split(' ')[0])) : randomEndings(1000);

/** One number for the player to move that, like `solve`, prefers quick wins and slow losses. */
const scoreOf = (mover: 0 | 1, result: number, stones: number) =>
  (mover === 0 ? result : -result) * (CELLS + 1 - stones) + 0;
function peerFor({ legalMoves, play, turn, payoff }: typeof game) {
  const rules = {
    listMoves: legalMoves,
    nextState: play,
    terminalStateEval: (position: Position) =>
      legalMoves(position).length > 0 ? null : scoreOf(turn(position), payoff(position), position.stones),
  };
  return (position: Position) => minmax(position, rules, () => 0, CELLS).evaluation + 0;
}
const oursFor = (rules: typeof game) => (position: Position) => {
  const { payoff, plies } = solve(rules, position);
  return scoreOf(turn(position), payoff, position.stones + plies);
};
const [ours, peer] = [oursFor(game), peerFor(game)];

function callsAPosition(solverFor: typeof oursFor) {
  const calls = Object.fromEntries(Object.keys(game).map((name) => [name, 0]));
  const counting = Object.entries(game).map(([name, member]) => [
    name,
    (position: Position, x: number) => (calls[name]++, member(position, x)),
  ]);
  positions.forEach(solverFor(Object.fromEntries(counting)));
  return Object.entries(calls)
    .map(([name, count]) => `${name} ${(count / positions.length).toFixed(0)}`)
    .join(', ');
}

assert.deepEqual(positions.map(ours), positions.map(peer));
const times = sideBySide({ ours: () => positions.map(ours).length, peer: () => positions.map(peer).length });
console.log(`${positions.length} positions: ${file ?? 'random endings (set CONNECT4_POSITIONS for the end-easy set)'}`);
console.log(`solve: ${(times.ours / 1000).toFixed(1)} µs a position; the peer: ${(times.peer / 1000).toFixed(1)} µs`);
reportRatio('speed against minmax-wt-alpha-beta-pruning', times.peer / times.ours, { atLeast: 10 });
// After the timing, so that the compiler has seen only one game by then.
console.log(`calls a position, solve: ${callsAPosition(oursFor)}`);
console.log(
  `calls a position, solve with maxPayoff: ${callsAPosition((rules) => oursFor({ ...rules, maxPayoff: 1 }))}`,
);
console.log(`calls a position, the peer: ${callsAPosition(peerFor)}`);
