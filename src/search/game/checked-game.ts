import { withoutLapsed } from '../../core/contracts/copies';
import { refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { isPlain } from '../../core/validation/own';
import type { Key } from '../table/shard';
import type { Members } from './any-game';
import { ChangeWatch } from './change-watch';

export function checkNumber(source: string, value: unknown): number {
  if (typeof value !== 'number' || Number.isNaN(value)) refuseResult(source, 'a number', value);
  return value + 0; // + 0 turns -0 into 0
}

function refuseResult(source: string, allowed: string, value: unknown): never {
  return refuse('invalid-option', `the result of ${source}`, allowed, value);
}

/** A user's game with its answers checked, since nonsense would otherwise come out as a plausible result. */
export class CheckedGame {
  readonly maxPayoff: number | undefined;
  /** The member that names states in the table, if there is one. */
  readonly keyName: 'key' | 'symmetricKey' | undefined;
  readonly hasPriorities: boolean;
  readonly changes: ChangeWatch;

  constructor(
    readonly game: Members,
    symmetry: boolean,
  ) {
    const { maxPayoff, symmetricKey, key } = withoutLapsed(game);
    this.maxPayoff = maxPayoff;
    this.keyName = symmetry && symmetricKey ? 'symmetricKey' : key ? 'key' : undefined;
    this.hasPriorities = game.movePriority !== undefined;
    this.changes = new ChangeWatch(game, 'play');
  }

  play(state: unknown, move: unknown): unknown {
    const next = this.changes.isDue() ? this.watchedPlay(state, move) : this.game.play(state, move);
    if (next === state) this.checkPass(state, move);
    return next;
  }

  private watchedPlay(state: unknown, move: unknown): unknown {
    return this.changes.watch(state, () => this.game.play(state, move));
  }

  /** A move that gives back its state has changed it, unless it does nothing at all. */
  private checkPass(state: unknown, move: unknown): void {
    if (Object(state) !== state || Object.isFrozen(state)) return;
    this.watchedPlay(state, move);
    if (isPlain(state)) return;
    throw new TilemergeError(
      'invalid-option',
      'game.play returned the very instance that it was given, which may hide changes: return a new one, or freeze it',
    );
  }

  legalMoves(state: unknown): readonly unknown[] {
    const moves = this.game.legalMoves(state);
    if (!Array.isArray(moves)) refuseResult('game.legalMoves', 'an array', moves);
    return moves;
  }

  /** 1 if player 0 is to move, and -1 if player 1 is. */
  sign(state: unknown): number {
    const turn = this.game.turn(state);
    return turn === 0 ? 1 : turn === 1 ? -1 : refuseResult('game.turn', '0 or 1', turn);
  }

  payoff(state: unknown): number {
    const payoff = checkNumber('game.payoff', this.game.payoff(state));
    if (this.maxPayoff !== undefined && Math.abs(payoff) > this.maxPayoff) {
      refuseResult('game.payoff', `from -${this.maxPayoff} to ${this.maxPayoff}, as game.maxPayoff says`, payoff);
    }
    return payoff;
  }

  key(state: unknown): Key | undefined {
    if (this.keyName === undefined) return undefined;
    const key = this.keyName === 'key' ? this.game.key!(state) : this.game.symmetricKey!(state);
    if (typeof key === 'number' ? Number.isNaN(key) : typeof key !== 'string') {
      refuseResult(`game.${this.keyName}`, 'a string or a number', key);
    }
    return key;
  }

  minPlies(state: unknown): number {
    if (this.game.minPlies === undefined) return 0;
    const plies = this.game.minPlies(state);
    if (!Number.isInteger(plies) || plies < 0) refuseResult('game.minPlies', 'a whole number from 0', plies);
    return plies;
  }

  priority(state: unknown, move: unknown): number {
    return checkNumber('game.movePriority', this.game.movePriority!(state, move));
  }
}
