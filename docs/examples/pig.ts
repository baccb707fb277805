// Two bots play a game of Pig, and expectimax works out the odds of a short one.
import assert from 'node:assert/strict';
import { createBot, expectimax } from 'tilemerge/search';
import { createPig, evaluate } from './games/pig';

const pig = createPig(100);
const bots = [createBot(pig, { level: 4, evaluate }), createBot(pig, { level: 1 })];
let state = pig.start('a game');
while (pig.legalMoves(state).length > 0) state = pig.play(state, bots[state.turn]!.move(state, 'a game')!);
console.log(`Level 4 has ${state.scores[0]} points, and level 1 has ${state.scores[1]}.`);
assert.equal(pig.payoff(state), 1);

// A game can go on for ever, but after 60 moves next to nothing is left to chance.
const short = createPig(10);
const chance = (1 + expectimax(short, short.start(), { depth: 60 }).value) / 2;
console.log(`To 10 points, the first player wins ${(100 * chance).toFixed(4)}% of the games.`);
assert.equal(chance.toFixed(6), '0.709424');
