// A tournament in which each level of `createBot` plays the one below. Only the times depend on the machine.
// BOT_GAMES sets the games of each match.
import type { TwoPlayerGame } from 'tilemerge';
import { createBot } from 'tilemerge/search';
import * as connectFour from '../../docs/examples/games/connect-four';
import * as othello from '../../docs/examples/games/othello';
import { playMatch } from './match';
import { median, reportGoal } from './measure';

async function tournament<State, Move>(
  name: string,
  game: TwoPlayerGame<State, Move>,
  start: State,
  evaluate: ((state: State) => number) | undefined,
  games: number,
) {
  console.log(`${name}, ${evaluate ? 'with' : 'without'} evaluate, ${games} games a match`);
  for (let level = 2; level <= 5; level++) {
    const [upper, lower] = [level, level - 1].map((level) => createBot(game, { level, evaluate }));
    const times: number[] = [];
    function timedMove(state: State, seed: string) {
      const began = performance.now();
      const move = upper.move(state, seed)!;
      times.push(performance.now() - began);
      return move;
    }
    const { wins, draws } = await playMatch(game, start, [timedMove, (state, seed) => lower.move(state, seed)!], games);
    const percent = (100 * (wins + draws / 2)) / games;
    const took = `a move takes ${median(times).toFixed(0)} ms, at most ${Math.max(...times).toFixed(0)}`;
    reportGoal(`  level ${level} scores ${percent.toFixed(1)}%; ${took}`, 'at least 65%', percent >= 65);
  }
}

const games = (usual: number) => Number(process.env.BOT_GAMES ?? usual);
for (const evaluate of [connectFour.evaluate, undefined]) {
  await tournament('Connect Four', connectFour.connectFour, connectFour.emptyPosition, evaluate, games(100));
}
const board = othello.createOthello();
for (const evaluate of [othello.evaluate, undefined]) {
  await tournament('Othello', board, board.start, evaluate, games(20));
}
