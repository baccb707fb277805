// Babylon for three players. The moves are the usual ones, and whoever makes the last wins.
import assert from 'node:assert/strict';
import type { MultiplayerGame } from 'tilemerge';
import { createBabylon, type BabylonMove, type BabylonState } from 'tilemerge/babylon';
import { createBot, expectimax } from 'tilemerge/search';
import { checkGame } from 'tilemerge/testing';

const PLAYERS = [0, 1, 2];
const babylon = createBabylon({ tiles: { Y: 3, W: 3, G: 3 } });
const start = babylon.start();
// Each move leaves one stack fewer.
const movesMade = ({ stacks }: BabylonState) => start.stacks.length - stacks.length;

const forThree: MultiplayerGame<BabylonState, BabylonMove> = {
  legalMoves: babylon.legalMoves,
  play: babylon.play,
  turn: (state) => movesMade(state) % 3,
  payoffs: (state) => PLAYERS.map((player) => (player === (movesMade(state) - 1) % 3 ? 1 : 0)),
  key: babylon.format,
};
checkGame(forThree, start, { numRuns: 10 });

const bots = [5, 3, 1].map((level) => createBot(forThree, { level }));
let state = start;
while (!babylon.isOver(state)) state = forThree.play(state, bots[forThree.turn(state)]!.move(state, 'a game')!);
console.log(`Player ${forThree.payoffs(state).indexOf(1)} made the last move, to ${babylon.format(state)}.`);

// After six moves it is the first player's turn again. Any move leaves two stacks that cannot merge, and so wins.
const ending = babylon.parse('YYY WWW GGG');
const { bestMove, value } = expectimax(forThree, ending, { depth: Infinity });
console.log(`In ${babylon.format(ending)}, the first player puts stack ${bestMove!.from} on stack ${bestMove!.onto}.`);
assert.equal(value, 1);
