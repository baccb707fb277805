import type { Outcome } from '../../core/contracts/chance-game';
import { checkOptionalMethods, isRecord, refuse } from '../../core/validation/checks';
import { hasPayoffs, type Members } from './any-game';
import { ChangeWatch } from './change-watch';
import type { CheckedGame } from './checked-game';
import type { Worth } from './worth';

export type Evaluate<State = never> = (state: State) => Worth;

/** What a search makes of the payoffs of a finished game, and of what `evaluate` says. */
export interface Scale {
  ending(worth: Worth): Worth;
  estimate(worth: Worth): Worth;
}

export const AS_GIVEN: Scale = { ending: (worth) => worth, estimate: (worth) => worth };

/** A game for one player has no payoff, so there `evaluate` judges the end too. */
export function checkEvaluateFor(game: Members, evaluate: unknown): void {
  checkOptionalMethods('options', { evaluate }, ['evaluate']);
  if (game.turn === undefined && evaluate === undefined)
    refuse('invalid-option', 'options.evaluate', 'a function in a game without turn, which has no payoff', evaluate);
}

/** Any kind of game, as players who each want the most for themselves. Its answers are checked. */
export class Contest {
  readonly hasChance: boolean;
  readonly isSolitary: boolean;
  readonly hasPayoffs: boolean;
  private readonly changes: ChangeWatch;
  /** The length of the first list of payoffs or estimates, and the highest turn so far. */
  private players: number | undefined;
  private highestTurn = 0;

  constructor(
    readonly checked: CheckedGame,
    private readonly evaluate: Evaluate | undefined,
    private readonly scale = AS_GIVEN,
  ) {
    const { game } = checked;
    checkEvaluateFor(game, evaluate);
    this.hasChance = game.outcomes !== undefined;
    this.isSolitary = game.turn === undefined;
    this.hasPayoffs = hasPayoffs(game);
    this.changes = this.hasChance ? new ChangeWatch(game, 'outcomes') : checked.changes;
  }

  mover(state: unknown): number {
    if (!this.hasPayoffs) return this.isSolitary || this.checked.sign(state) > 0 ? 0 : 1;
    const turn: number = this.checked.game.turn(state);
    if (!Number.isInteger(turn) || turn < 0 || turn >= (this.players ?? Infinity)) {
      const most = this.players === undefined ? '' : ` to ${this.players - 1}`;
      refuse('invalid-option', 'the result of game.turn', `a whole number from 0${most}`, turn);
    }
    this.highestTurn = Math.max(this.highestTurn, turn);
    return turn;
  }

  /** The player for whom a result gives its values. */
  viewpoint(mover: number): number {
    return this.hasPayoffs ? mover : 0;
  }

  /** What can come of a move. Where there is chance, `play` is never called, since it knows the coming throw. */
  outcomes(state: unknown, move: unknown): readonly Outcome<unknown>[] {
    if (!this.hasChance) return [{ state: this.checked.play(state, move), probability: 1 }];
    const list = (): readonly Outcome<unknown>[] => this.checked.game.outcomes!(state, move);
    return checkOutcomes(this.changes.isDue() ? this.changes.watch(state, list) : list());
  }

  /** The worth of a finished game. */
  ending(state: unknown): Worth {
    if (this.isSolitary) return this.estimate(state);
    return this.hasPayoffs
      ? this.onScale('game.payoffs', this.checked.game.payoffs!(state), this.scale.ending)
      : this.onScale('game.payoff', this.checked.payoff(state), this.scale.ending);
  }

  /** The worth of a game that goes on. Without an evaluation it is 0 for everybody. */
  estimate(state: unknown): Worth {
    const { evaluate } = this;
    return evaluate ? this.onScale('evaluate', evaluate(state as never), this.scale.estimate) : 0;
  }

  /** To be called before an answer is given. */
  confirmUnchanged(): void {
    this.changes.confirm();
  }

  private onScale(source: string, given: Worth, rescale: Scale['ending']): Worth {
    if (!this.hasPayoffs) {
      const worth = typeof given === 'number' ? rescale(given) : NaN;
      return Number.isFinite(worth)
        ? worth
        : refuse('invalid-option', `the result of ${source}`, 'a finite number', given);
    }
    // A copy, since the caller may use its list again.
    const gains: unknown[] = Array.isArray(given) ? [...given] : [];
    const fits = gains.length === (this.players ?? Math.max(gains.length, this.highestTurn + 1));
    const worth = fits && gains.every((gain) => typeof gain === 'number') ? (rescale(gains) as number[]) : [NaN];
    if (!worth.every(Number.isFinite)) {
      const players = this.players === undefined ? 'player' : `of the ${this.players} players`;
      refuse('invalid-option', `the result of ${source}`, `a list with a finite number for each ${players}`, given);
    }
    this.players = worth.length;
    return worth;
  }
}

/** Leaves out those that cannot happen. */
function checkOutcomes(outcomes: readonly Outcome<unknown>[]): readonly Outcome<unknown>[] {
  const field = 'the result of game.outcomes';
  if (!Array.isArray(outcomes)) refuse('invalid-option', field, 'a list of { state, probability }', outcomes);
  let total = 0;
  let hasImpossible = false;
  for (const outcome of outcomes) {
    const probability = isRecord(outcome) && 'state' in outcome ? outcome.probability : undefined;
    if (typeof probability !== 'number' || !(probability >= 0)) {
      const allowed = '{ state, probability }, with a probability from 0 to 1';
      refuse('invalid-option', `an item in ${field}`, allowed, outcome);
    }
    total += probability;
    hasImpossible ||= probability === 0;
  }
  if (Math.abs(total - 1) > 1e-9) refuse('invalid-option', `the total probability in ${field}`, '1', total);
  return hasImpossible ? outcomes.filter(({ probability }) => probability > 0) : outcomes;
}
