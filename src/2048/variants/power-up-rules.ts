// The one place that tells a game with power-ups from one without. Other code treats the second as one with none left.
import { isRecord } from '../../core/validation/checks';
import { plainRulesOf, type GameOfOptions } from '../game-cache';
import type { PlainRules } from '../rules/plain-rules';
import type { State2048 } from '../rules/state';
import { addPowerUps, checkLeft, type PowerUps } from './power-up-moves';

export interface PowerUpRules {
  /** Whether the game has other moves than its directions. */
  readonly addsMoves: boolean;
  readonly atStart: PowerUps;
  /** Checks how many a caller's state has left. */
  leftIn(state: State2048): PowerUps;
  /** `next` is a state of the game without power-ups. This gives it those that `state` has. */
  carry<State extends State2048>(state: State, next: State2048): State;
}

const NONE: PowerUps = { remove: 0, swap: 0 };

export function powerUpRules(rules: PlainRules, atStart: PowerUps): PowerUpRules {
  return {
    addsMoves: true,
    atStart,
    leftIn: (state) => checkLeft(state, atStart),
    carry(state, next) {
      const left = checkLeft(state, atStart);
      return next === state ? state : (addPowerUps(rules, next, left) as never);
    },
  };
}

export function powerUpsOf(game: GameOfOptions): PowerUpRules {
  const atStart = game.capabilities?.madeFor.powerUps as PowerUps | undefined;
  return isRecord(atStart)
    ? powerUpRules(plainRulesOf(game), atStart)
    : { addsMoves: false, atStart: NONE, leftIn: () => NONE, carry: (_, next) => next as never };
}
