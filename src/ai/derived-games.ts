// A player searches the rules in `game.options`. A derived game's own functions must not contradict them.
import type { Game2048 } from '../2048/api';
import { DIRECTIONS, type Direction } from '../2048/rules/direction';
import type { State2048 } from '../2048/rules/state';
import { isReplaced } from '../core/contracts/capabilities';
import { asMade, refuseDerived } from '../core/contracts/derived';
import { isRecord } from '../core/validation/checks';
import { sameData } from '../core/validation/json';

type Essentials = (state: State2048) => unknown;
type Answer = (game: Game2048, state: State2048, move: Direction, essentials: Essentials) => unknown;

/** All that a player goes by. A derived game may keep the score, or fields of its own, as it likes. */
const withoutScore: Essentials = ({ board, won, over }) => [board, won, over];
/** A network's values are points, so for it the score has to agree too. */
const withScore: Essentials = (state) => [withoutScore(state), state.score];

/** What each function that a derived game might replace says about a move. */
const ANSWERS: Readonly<Record<string, Answer>> = {
  legalMoves: (game, state, move) => game.legalMoves(state).includes(move),
  whyIllegal: (game, state, move) => game.whyIllegal(state, move) === null,
  isOver: (game, state) => game.isOver(state),
  hasWon: (game, state) => game.hasWon(state),
  play: (game, state, move, essentials) => essentials(game.play(state, move)),
  outcomes: (game, state, move, essentials) =>
    game.outcomes(state, move).map((next) => [essentials(next.state), next.probability]),
};

/** A trial game has at most this many moves, and this many cells in all. */
const TRIAL_MOVES = 100;
const TRIAL_CELLS = 4096;

/** Two functions also agree if both throw the same error. */
function answerOrError(answer: () => unknown): unknown {
  try {
    return answer();
  } catch (error) {
    return String(error);
  }
}

function refuseContradiction(name: string): never {
  const supportedWay =
    'give the variant to create2048 as strategies, or search it with expectimax from tilemerge/search';
  return refuseDerived(name, 'which the players cannot follow', supportedWay);
}

function checkAgreement(game: Game2048, names: readonly string[], state: State2048, essentials: Essentials): void {
  const madeFor = asMade(game);
  for (const name of names) {
    const derived = { ...madeFor, [name]: (game[name as keyof Game2048] as () => unknown).bind(game) };
    // What a direction that moves nothing leads to is of no concern to a player.
    for (const move of name === 'play' || name === 'outcomes' ? madeFor.legalMoves(state) : DIRECTIONS) {
      const [theirs, ours] = [derived, madeFor].map((each) =>
        answerOrError(() => ANSWERS[name]!(each, state, move, essentials)),
      );
      if (!sameData(theirs, ours)) refuseContradiction(name);
    }
  }
}

/** Checks a state for contradictions, or without one the start. The first check also plays a short game on from there. */
export function createAgreementCheck(game: Game2048, { countsPoints = false } = {}): (state?: State2048) => void {
  const isOwn = (name: string): boolean => isReplaced(game, name) && typeof game[name as keyof Game2048] === 'function';
  const names = Object.keys(ANSWERS).filter(isOwn);
  const { rows, columns } = game.options.size;
  let trialMoves = Math.min(TRIAL_MOVES, Math.floor(TRIAL_CELLS / (rows * columns)));
  return (given) => {
    if (!given && isOwn('start') && !sameData(withoutScore(game.start(0)), withoutScore(asMade(game).start(0))))
      refuseContradiction('start');
    if (names.length === 0) return;
    let state = given ?? asMade(game).start(0);
    for (let count = 0; isRecord(state); count++) {
      checkAgreement(game, names, state, countsPoints ? withScore : withoutScore);
      const moves = asMade(game).legalMoves(state);
      if (count === trialMoves || moves.length === 0) break;
      const before = state;
      state = answerOrError(() => game.play(before, moves[count % moves.length]!)) as State2048;
    }
    trialMoves = 0;
  };
}
