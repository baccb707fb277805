import type { State2048 } from '../../2048/index';
import { reaches } from '../../2048/rules/board';
import type { Session } from '../session';
import type { Paint } from '../terminal/host';
import { smallBoard } from './board-view';
import type { Game, Player } from './setup';

/** A game of 2048 as the command plays it, whether the moves come from keys, a pipe or the player. */
export class Controller2048 {
  /**
   * `origin` is the seed or the file, in words. `earlierMoves` were played before the session. `autoTarget` is the tile
   * at which automatic play stops. It is no rule of the game, so it goes with any save, goal or network.
   */
  constructor(
    readonly game: Game,
    readonly session: Session<State2048, string>,
    readonly origin: string,
    private readonly earlierMoves: number,
    private readonly player: Player,
    private readonly autoTarget: number | undefined,
  ) {}

  /** The state once the player has chosen to go on after a win, which any further move says. */
  get #goingOn(): State2048 {
    return this.game.keepPlaying(this.session.state);
  }

  get over(): boolean {
    return this.#goingOn.over;
  }

  get atAutoTarget(): boolean {
    return this.autoTarget !== undefined && reaches(this.session.state.board, this.autoTarget);
  }

  /** Says whether anything changed. */
  move(direction: string): boolean {
    if (this.game.whyIllegal(this.#goingOn, direction) !== null) return false;
    this.session.amend(this.#goingOn);
    return this.session.play(direction);
  }

  async bestMove(signal?: AbortSignal): Promise<string | null> {
    return (await this.player.analyzeAsync(this.#goingOn, { signal })).bestMove;
  }

  async hint(signal?: AbortSignal): Promise<string> {
    return `Hint: ${(await this.bestMove(signal)) ?? 'no move is left'}`;
  }

  status(): string {
    const { score, won, movesLeft } = this.session.state;
    const { goal, target } = this.game.options;
    const next = this.over ? null : this.game.upcoming(this.session.state);
    const facts = [
      `Score ${score}.`,
      next && `Next: ${next.join(' or ')}.`,
      `Moves: ${this.earlierMoves + this.session.played}.`,
      movesLeft !== undefined && `Moves left: ${movesLeft}.`,
      won && `You reached ${goal ? 'the goal' : target}!`,
      this.autoTarget && `Target ${this.autoTarget} ${this.atAutoTarget ? 'reached' : 'not reached'}.`,
      this.over && 'Game over.',
    ];
    return facts.filter(Boolean).join(' ');
  }

  summary(paint: Paint): string[] {
    return [this.origin, ...smallBoard(this.game, this.session.state.board, paint), this.status()];
  }
}
