// The bots in Pig to 50, held against its exact odds. Only the times depend on the machine.
import { createBot } from 'tilemerge/search';
import { createPig, evaluate } from '../../docs/examples/games/pig';
import { reportGoal } from './measure';
import { randomPositions, solvePig } from './pig';

const GOAL = 50;
const POSITIONS = 1000;
const GAMES = Number(process.env.BOT_GAMES ?? 200);
const pig = createPig(GOAL);
const { chanceIn, lossBy } = solvePig(GOAL);

function meanOf(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (values.length - 1) / values.length) };
}

console.log(`the first player's chance with best play: ${chanceIn(pig.start()).toFixed(10)}`);
const positions = randomPositions(pig.start(), GOAL, POSITIONS);
const byChance = meanOf(positions.map((state) => (lossBy(state, 'roll') + lossBy(state, 'hold')) / 2));
console.log(`a random move gives away ${byChance.mean.toFixed(4)} in ${POSITIONS} random positions`);
const best = createBot(pig, { level: 5 });
const began = performance.now();
const given = meanOf(positions.map((state, seed) => lossBy(state, best.move(state, seed)!)));
const took = ((performance.now() - began) / POSITIONS).toFixed(0);
const text = `level 5 without evaluate gives away ${given.mean.toFixed(4)} ± ${given.error.toFixed(4)}, in ${took} ms a move`;
reportGoal(text, 'at most 0.008', given.mean <= 0.008);

// A game's expected result is the exact chance at its start, less what one side gives away and plus what the other does.
// That has the same mean as the wins, and far less luck in it.
for (const options of [{ evaluate }, {}]) {
  console.log(`${'evaluate' in options ? 'with' : 'without'} evaluate, ${GAMES} games a match`);
  for (let level = 2; level <= 5; level++) {
    const bots = [level, level - 1].map((level) => createBot(pig, { ...options, level }));
    let wins = 0;
    const expected = Array.from({ length: GAMES }, (_, round) => {
      const seat = round % 2;
      let state = pig.start(round);
      let chance = 0.5;
      while (pig.legalMoves(state).length > 0) {
        const who = state.turn === seat ? 0 : 1;
        const move = bots[who].move(state, `game ${round}, player ${who}`)!;
        chance += (who === 0 ? -1 : 1) * lossBy(state, move);
        state = pig.play(state, move);
      }
      wins += Number(pig.payoff(state) === 1 - 2 * seat);
      return 100 * chance;
    });
    const { mean, error } = meanOf(expected);
    reportGoal(`  level ${level} scores ${mean.toFixed(1)}% ± ${error.toFixed(1)}, and won ${wins}`, 'at least 55%', mean >= 55);
  }
}
