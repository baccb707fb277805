// What the page says about a game.
import type { BabylonMove } from 'tilemerge/babylon';
import type { Answer } from '../thinker';
import { isComputer, isComputersTurn, type Session } from './session';
import { describeStack, type Mark } from './table';

/** A game, with what the player and the worker are doing in it. */
export interface Scene {
  readonly session: Session;
  readonly lifted: number | null;
  readonly labels: Answer<'labels'>;
  readonly hasFailed: boolean;
}

export function nameOf(session: Session, player: 0 | 1): string {
  if (session.solver === 'none') return `Player ${player + 1}`;
  if (!isComputer(session, player)) return 'You';
  return session.level === 'perfect' ? 'The solver' : 'The bot';
}

export function headline({ session, hasFailed }: Scene): string {
  const { present } = session.history;
  const winner = session.game.winner(present);
  const name = nameOf(session, winner ?? present.turn);
  if (winner !== null) return name === 'You' ? 'You win!' : `${name} wins.`;
  if (isComputersTurn(session)) return hasFailed ? `${name} has stopped.` : `${name} is thinking…`;
  return name === 'You' ? 'Your move.' : `${name} to move.`;
}

/** The settings of the game on show that are not the usual ones. */
export function variant({ game, solver, level }: Session): string {
  const bot = solver !== 'none' && level !== 'perfect' && `Level ${level}`;
  return [game.options.misere && 'Misère', bot].filter(Boolean).join(' · ');
}

export function howItEnds({ game }: Session): string {
  return game.options.misere
    ? 'This is misère: whoever cannot move wins.'
    : 'Whoever cannot move loses. From the standard twelve tiles, the second player can always win.';
}

export function prompt({ session, lifted, labels, hasFailed }: Scene): string {
  const { game, history } = session;
  if (game.isOver(history.present)) {
    return `No stack can go on another.${game.options.misere ? ' In misère, whoever cannot move wins.' : ''}`;
  }
  if (isComputersTurn(session)) return hasFailed ? 'Try again, or play on as two people.' : 'One moment.';
  if (lifted !== null) return 'Put it on a marked stack, or pick it again to put it back.';
  if (!labels) return 'Pick a stack to lift, or drag it.';
  const winning = labels.moves.filter(({ winner }) => winner === history.present.turn).length;
  return `Winning moves: ${winning} of ${labels.moves.length}. Pick a stack to see where it wins or loses.`;
}

export function describeMove(session: Session, move: BabylonMove): string {
  const { stacks, turn } = session.history.present;
  const [upper, lower] = [move.from, move.onto].map((index) => `stack ${index + 1} (${describeStack(stacks[index]!)})`);
  return `${nameOf(session, turn)} put ${upper} on ${lower}.`;
}

export function markOf({ session, lifted, labels }: Scene, index: number): Mark {
  const state = session.history.present;
  if (index === lifted) return { role: 'lifted', label: 'lifted' };
  if (lifted === null) {
    const moves = labels?.moves.filter(({ move }) => move.from === index) ?? [];
    if (moves.length === 0) return { role: 'idle' };
    const canWin = moves.some(({ winner }) => winner === state.turn);
    return { role: 'idle', label: canWin ? 'can win' : 'loses', verdict: canWin ? 'winning' : 'losing' };
  }
  if (session.game.whyIllegal(state, { from: lifted, onto: index }) !== null) return { role: 'blocked' };
  const result = labels?.moves.find(({ move }) => move.from === lifted && move.onto === index);
  if (!result) return { role: 'target', label: 'here' };
  const wins = result.winner === state.turn;
  return { role: 'target', label: wins ? 'wins' : 'loses', verdict: wins ? 'winning' : 'losing' };
}
