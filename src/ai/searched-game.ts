// The players search the rules in a game's `options`, and never call its functions.
import type { Game2048 } from '../2048/api';
import { shortcutsOf, type Shortcuts } from '../2048/fast/shortcuts';
import { cachedFor } from '../2048/game-cache';
import type { Rules2048 } from '../2048/options';
import { DIRECTIONS } from '../2048/rules/direction';
import { createRuleset, type Ruleset } from '../2048/rules/ruleset';
import type { State2048 } from '../2048/rules/state';
import { isReplaced } from '../core/contracts/capabilities';
import { isDerived, refuseDerived } from '../core/contracts/derived';
import { isRecord, refuse } from '../core/validation/checks';
import { sameData } from '../core/validation/json';
import { show } from '../core/validation/show';
import { flatLinesOf, type FlatLine } from './boards/flat-board';

/** A game's rules, with the fast paths that they allow. */
export interface SearchedRules extends Ruleset, Shortcuts {
  /** The lines of each of `DIRECTIONS` on a flat board. */
  readonly flatLines: readonly (readonly FlatLine[])[];
}

export function createSearchedRules(options: Rules2048): SearchedRules {
  const rules = createRuleset(options);
  return { ...rules, ...shortcutsOf(options), flatLines: flatLinesOf(rules) };
}

export function searchedRulesOf(game: Game2048): SearchedRules {
  if (!isRecord(game) || !isRecord(game.options) || !isRecord(game.options.spawnPolicy)) {
    refuse('invalid-option', 'game', 'a game from create2048', game);
  }
  const { name, outcomes } = game.options.spawnPolicy;
  if (typeof outcomes !== 'function') {
    const allowed = 'a function that lists what may spawn, for a player to weigh';
    refuse('invalid-option', `outcomes in spawnPolicy ${show(name)}`, allowed, outcomes);
  }
  return cachedFor(game, createSearchedRules);
}

/** All that a player goes by. A derived game may keep the score, or fields of its own, as it likes. */
function essentials({ board, won, over }: State2048): unknown {
  return [board, won, over];
}

/** What each function that a derived game might replace says about a state. */
const ANSWERS: Readonly<Record<string, (game: Game2048, state: State2048) => unknown>> = {
  legalMoves: (game, state) => [...game.legalMoves(state)].sort(),
  whyIllegal: (game, state) => DIRECTIONS.map((move) => game.whyIllegal(state, move) === null),
  isOver: (game, state) => game.isOver(state),
  hasWon: (game, state) => game.hasWon(state),
  play: (game, state) => game.legalMoves(state).map((move) => essentials(game.play(state, move))),
  outcomes: (game, state) =>
    game
      .legalMoves(state)
      .map((move) => game.outcomes(state, move).map((next) => [essentials(next.state), next.probability])),
};

function refuseContradiction(name: string): never {
  const supportedWay =
    'give the variant to create2048 as strategies, or search it with expectimax from tilemerge/search';
  return refuseDerived(name, 'which the players cannot follow', supportedWay);
}

/** Refuses a derived game whose own functions contradict its options in this state. */
export function checkPlaysByOptions(game: Game2048, state: State2048): void {
  const madeFor = game.capabilities?.madeFor as unknown as Game2048;
  for (const [name, answer] of Object.entries(ANSWERS)) {
    const replacement: unknown = game[name as keyof Game2048];
    if (!isReplaced(game, name) || typeof replacement !== 'function') continue;
    const derived = { ...madeFor, [name]: replacement.bind(game) };
    if (!sameData(answer(derived, state), answer(madeFor, state))) refuseContradiction(name);
  }
}

const TRIAL_MOVES = 100;

/** The same for an answer that is about no state in particular: it checks the start, and each state of a short game. */
export function checkWholeGame(game: Game2048): void {
  if (!isDerived(game) || typeof game.start !== 'function') return;
  const madeFor = game.capabilities!.madeFor as unknown as Game2048;
  let state = game.start(0);
  if (!sameData(essentials(state), essentials(madeFor.start(0)))) refuseContradiction('start');
  for (let count = 0; count < TRIAL_MOVES && !state.over; count++) {
    checkPlaysByOptions(game, state);
    const moves = madeFor.legalMoves(state);
    state = game.play(state, moves[count % moves.length]!);
  }
}
