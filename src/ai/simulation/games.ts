// The games of a simulation: random ones on the engine, and any others by the game's own `play`.
import type { Game2048 } from '../../2048/api';
import { fastestEngine } from '../../2048/engine/extended-engine';
import { largestTileIn } from '../../2048/engine/engine';
import { cachedFor } from '../../2048/game-cache';
import { largestTile } from '../../2048/rules/board';
import type { Direction } from '../../2048/geometry/grid';
import type { State2048 } from '../../2048/rules/state';
import { powerUpsOf } from '../../2048/variants/power-up-rules';
import { replacedIn } from '../../core/contracts/copies';
import { isOver, whyIllegal } from '../../core/contracts/legality';
import { checkInteger, isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { own } from '../../core/validation/own';
import { QuickRandom } from './quick-random';
import { RandomPlay } from './random-play';

/** One game after another, each played in as many parts as the caller likes. */
export interface Games {
  /** How many moves can be played between two looks at the clock. */
  readonly movesPerPause: number;
  start(index: number): void;
  /** Plays until the game ends or `maxMoves` more are played, and counts those. */
  playOn(maxMoves: number): number;
  score(): number;
  largestTile(): number;
}

type Choose = (state: State2048) => Direction | null;

const CELLS_PER_PAUSE = 2 ** 16;

function engineGames(game: Game2048, random: QuickRandom): Games {
  const engine = cachedFor(game, fastestEngine);
  const [play, position] = [new RandomPlay(engine, random), engine.createPosition()];
  return {
    movesPerPause: Math.ceil(CELLS_PER_PAUSE / position.cells.length),
    start: () => play.start(position),
    playOn: (maxMoves) => play.playOn(position, maxMoves),
    score: () => checkInteger('the score', engine.scoreOf(position), 0),
    largestTile: () => largestTileIn(engine, position),
  };
}

function plainGames(game: Game2048, seed: string, choose: Choose): Games {
  let state: State2048;
  let [number, moves] = [0, 0];
  return {
    movesPerPause: 1,
    start(index) {
      [state, number, moves] = [game.start(`${seed}/${index}`), index + 1, 0];
    },
    playOn(maxMoves) {
      const before = moves;
      for (; moves - before < maxMoves && !isOver(game, state); moves++) {
        const move = choose(state)!;
        const reason = whyIllegal(game, state, move);
        if (reason !== null)
          throw new TilemergeError(
            'illegal-move',
            `the policy's move ${moves + 1} in game ${number} is illegal: ${reason}`,
          );
        state = game.play(state, move);
      }
      return moves - before;
    },
    score: () => state.score,
    largestTile: () => largestTile(state.board),
  };
}

/** The policy is shown each state with a generator that has nothing to do with the game's, and another each time. */
function blindGames(game: Game2048, seed: string, choose: Choose): Games {
  const { randomSource } = game.options;
  let shown = 0;
  return plainGames(game, seed, (state) =>
    choose(Object.freeze({ ...state, random: own(randomSource.start(`shown ${shown++}`)) })),
  );
}

export function gamesOf(
  game: Game2048,
  seed: string,
  policy: 'random' | Choose | { bestMove: Choose } = 'random',
): Games {
  if (typeof policy === 'function') return blindGames(game, seed, policy);
  if (isRecord(policy) && typeof policy.bestMove === 'function')
    return blindGames(game, seed, (state) => policy.bestMove(state));
  if (policy !== 'random') refuse('invalid-option', 'policy', '"random", a player or a function', policy);
  const random = new QuickRandom(seed);
  if (game.capabilities && !replacedIn(game) && !powerUpsOf(game).addsMoves) return engineGames(game, random);
  return plainGames(game, seed, (state) => {
    const moves = game.legalMoves(state);
    return moves[random.integer(moves.length)]!;
  });
}
