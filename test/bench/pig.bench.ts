// The bots in Pig to 50, held against its exact odds. The figures are the same on every machine.
import { createBot } from 'tilemerge/search';
import { createPig, evaluate, type PigMove, type PigState } from '../../docs/examples/games/pig';
import { meanOf, reportGoal } from './measure';
import { randomPositions, solvePig } from './pig';

const GOAL = 50;
const POSITIONS = 500;
const GAMES = Number(process.env.BOT_GAMES ?? 100);
const pig = createPig(GOAL);
const { chanceIn, lossBy } = solvePig(GOAL);

function positionsOfBestPlay() {
  const positions: PigState[] = [];
  for (let seed = 0, state = pig.start(); positions.length < POSITIONS;) {
    const moves = pig.legalMoves(state);
    if (moves.length > 1) positions.push(state);
    state =
      moves.length > 0
        ? pig.play(
            state,
            moves.find((move) => lossBy(state, move) < 1e-9)!,
          )
        : pig.start(++seed);
  }
  return positions;
}

console.log(`the first player's chance with best play: ${chanceIn(pig.start()).toFixed(10)}`);
const best = createBot(pig, { level: 5 });
for (const [name, positions] of Object.entries({
  'random positions': randomPositions(pig.start(), GOAL, POSITIONS),
  'positions of best play': positionsOfBestPlay(),
})) {
  const givenAway = (choose: (state: PigState, seed: number) => PigMove) =>
    meanOf(positions.map((state, seed) => lossBy(state, choose(state, seed))));
  const [rolling, holding] = (['roll', 'hold'] as const).map((move) => givenAway(() => move).mean);
  console.log(
    `${POSITIONS} ${name}: a random move gives away ${((rolling + holding) / 2).toFixed(4)}, and always rolling ${rolling.toFixed(4)}`,
  );
  const { mean, error } = givenAway((state, seed) => best.move(state, seed)!);
  reportGoal(
    `  level 5 without evaluate gives away ${mean.toFixed(4)} ± ${error.toFixed(4)}`,
    'at most 0.008',
    mean <= 0.008,
  );
}

// A game's expected result is the exact chance at its start, less what one side gives away and plus what the other does.
// That has the same mean as the wins, and far less luck in it.
for (const options of [{ evaluate }, {}]) {
  console.log(`${'evaluate' in options ? 'with' : 'without'} evaluate`);
  for (let level = 2; level <= 5; level++) {
    const bots = [level, level - 1].map((level) => createBot(pig, { ...options, level }));
    // The lower levels are quicker, and their results vary more.
    const games = level < 4 ? 4 * GAMES : GAMES;
    let wins = 0;
    const expected = Array.from({ length: games }, (_, round) => {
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
    reportGoal(
      `  level ${level} scores ${mean.toFixed(1)}% ± ${error.toFixed(1)}, and won ${wins} of ${games}`,
      'at least 55%',
      mean >= 55,
    );
  }
}
