// `play` on the engine. It checks what the plain path checks, and gives the same state.
import { createResumer } from '../../core/random/draws';
import { checkInteger } from '../../core/validation/checks';
import { play as plainPlay } from '../rules/move';
import { directionOf, type PlainRules } from '../rules/plain-rules';
import { checkMemory } from '../rules/spawn';
import { checkMovesLeft, checkState, freezeState, type State2048 } from '../rules/state';
import { Bitboard, fitsBitboard } from './bitboard';
import { Engine } from './engine';
import { createDraw, drawAll } from './draw-spawn';

type Play = (state: State2048, move: string) => State2048;

/** The bitboard's tables take 3 MB, which a server that makes a game for each match should not pay for each. */
const MOVES_BEFORE_BITBOARD = 20_000;
/** A game may meet new tiles for ever. With more codes than this, and than it has cells, it begins afresh. */
const MOST_CODES = 128;

function playOn(engine: Engine): Play {
  const { rules } = engine;
  const { maxMoves } = rules;
  const position = engine.createPosition();
  const draw = drawAll(engine, createDraw(engine));
  const resume = createResumer(rules.randomSource);
  return (state, move) => {
    engine.load(position, checkState(state));
    const direction = directionOf(rules, move);
    if (state.over || !engine.slide(position, direction, position)) return state;

    const draws = resume(state.random);
    checkInteger('the score', position.points, 0);
    position.memory = checkMemory(rules.spawnPolicy, position.memory, 'invalid-state');
    draw(position, draws);
    const parts = {
      board: engine.boardOf(position, state.board),
      score: checkInteger('the score', engine.scoreOf(position), 0),
      keepPlaying: state.keepPlaying,
      spawnCount: checkInteger('spawnCount', position.spawnCount, 0),
      random: draws.position(),
      memory: position.memory,
      movesLeft: maxMoves && checkMovesLeft(rules, state.movesLeft, 1),
    };
    return freezeState(rules, parts, state.won || engine.isWon(position), engine.isStuck(position));
  };
}

export function createPlay(rules: PlainRules): Play {
  // An effect takes and gives whole boards anyway.
  if (rules.effectRule) return (state, move) => plainPlay(rules, state, move);
  const mostCodes = Math.max(MOST_CODES, rules.size.rows * rules.size.columns);
  let engine: Engine | undefined;
  let play: Play;
  let moves = 0;
  let isPlaying = false;
  return (state, move) => {
    // A strategy may itself call `play`, while the position is in use.
    if (isPlaying) return plainPlay(rules, state, move);
    if (engine && engine.codes.tiles.length > mostCodes) moves = 0;
    if (moves === 0) play = playOn((engine = new Engine(rules)));
    if (moves === MOVES_BEFORE_BITBOARD && fitsBitboard(rules)) play = playOn((engine = new Bitboard(rules)));
    moves++;
    isPlaying = true;
    try {
      return play(state, move);
    } finally {
      isPlaying = false;
    }
  };
}
