import type { Direction, Game2048, State2048 } from '../../2048/index';
import type { ExpectimaxPlayer } from '../../ai/index';
import type { Session } from '../session';
import type { Paint } from '../terminal/host';
import { smallBoard } from './board-view';

/** A game of 2048 as the command plays it, whether the moves come from keys, a pipe or the player. */
export class Controller2048 {
  /** `origin` is the seed or the file, in words. */
  constructor(
    private readonly game: Game2048,
    readonly session: Session<State2048, Direction>,
    readonly origin: string,
    private readonly player: ExpectimaxPlayer,
  ) {}

  /** The state once the player has chosen to go on after a win, which any further move says. */
  get #goingOn(): State2048 {
    return this.game.keepPlaying(this.session.state);
  }

  get over(): boolean {
    return this.#goingOn.over;
  }

  /** Says whether anything changed. */
  act(action: Direction | 'undo' | 'redo'): boolean {
    if (action === 'undo' || action === 'redo') return this.session[action]();
    if (this.game.whyIllegal(this.#goingOn, action) !== null) return false;
    this.session.amend(this.#goingOn);
    return this.session.play(action);
  }

  async bestMove(signal?: AbortSignal): Promise<Direction | null> {
    return (await this.player.analyzeAsync(this.#goingOn, { signal })).bestMove;
  }

  async hint(signal?: AbortSignal): Promise<string> {
    return `Hint: ${(await this.bestMove(signal)) ?? 'no move is left'}`;
  }

  status(): string {
    const { score, won } = this.session.state;
    const next = this.over ? null : this.game.upcoming(this.session.state);
    const facts = [
      `Score ${score}.`,
      next && `Next: ${next.join(' or ')}.`,
      won && `You reached ${this.game.options.target}!`,
      this.over && 'Game over.',
    ];
    return facts.filter(Boolean).join(' ');
  }

  summary(paint: Paint): string[] {
    return [this.origin, ...smallBoard(this.session.state.board, paint), this.status()];
  }
}
