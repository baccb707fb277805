import type { BabylonGame, BabylonMove, BabylonState } from '../../babylon/index';
import { createTable, searchAsync, type Bot, type SearchResult, type SolveProgress } from '../../search/index';
import { Failure } from '../failure';
import type { Session } from '../session';
import { painter, print, type Host } from '../terminal/host';
import { count, withProgress } from '../terminal/progress';
import { moveText, playerName } from './setup';

/** The standard game is solved in far less. In a larger one the solver plays the best that it has found by then. */
const THINKING_MS = 5000;
const BACKGROUNDS: Readonly<Record<string, number>> = { Y: 220, W: 255, G: 77, B: 75, R: 203, P: 177, O: 208, C: 87 };

/** Who plays the solver's side at a `--level`, and the seed of its choices. */
export interface Opponent {
  readonly bot: Bot<BabylonState, BabylonMove>;
  readonly seed: string;
}

/** A game of Babylon as the command plays it, whether the moves are typed or piped. */
export class BabylonController {
  readonly #table = createTable();

  /** `solver` is its seat, or `null` if two people play. */
  constructor(
    private readonly host: Host,
    readonly game: BabylonGame,
    readonly session: Session<BabylonState, BabylonMove>,
    private readonly solver: 0 | 1 | null,
    private readonly opponent?: Opponent,
  ) {}

  get over(): boolean {
    return this.game.isOver(this.session.state);
  }

  get #solverIsToMove(): boolean {
    return this.session.state.turn === this.solver && !this.over;
  }

  #nameOf(player: 0 | 1): string {
    if (this.solver === null) return playerName(player);
    return player === this.solver ? 'solver' : 'you';
  }

  #showingProgress<Result>(work: (onProgress: (progress: SolveProgress) => void) => Promise<Result>): Promise<Result> {
    return withProgress(this.host, (report) =>
      work(({ nodes }) => report(() => `Thinking: ${count(nodes, 'position')}`)),
    );
  }

  #think(signal?: AbortSignal): Promise<SearchResult<BabylonMove>> {
    return this.#showingProgress((onProgress) =>
      searchAsync(this.game, this.session.state, { table: this.#table, timeMs: THINKING_MS, signal, onProgress }),
    );
  }

  async #choose(signal?: AbortSignal): Promise<BabylonMove | null> {
    if (this.opponent === undefined) return (await this.#think(signal)).bestMove;
    const { bot, seed } = this.opponent;
    return this.#showingProgress((onProgress) => bot.moveAsync(this.session.state, seed, { signal, onProgress }));
  }

  /** Lets the solver move, if it is its turn. */
  async answer(signal?: AbortSignal): Promise<void> {
    if (!this.#solverIsToMove) return;
    const move = (await this.#choose(signal))!;
    print(this.host.stdout, `The solver puts ${moveText(move)}.`);
    this.session.play(move);
  }

  async act(action: BabylonMove | 'undo' | 'hint', signal?: AbortSignal): Promise<void> {
    if (action === 'undo') return this.#undo();
    if (this.over) throw new Failure('the game is over');
    if (action === 'hint') return this.#hint(signal);
    this.session.play(action);
    await this.answer(signal);
  }

  /** Against the solver it goes back to the person's own last turn. */
  #undo(): void {
    const { session } = this;
    if (session.undo() && (!this.#solverIsToMove || session.undo())) return;
    if (this.#solverIsToMove) session.redo();
    throw new Failure('there is no move to undo');
  }

  async #hint(signal?: AbortSignal): Promise<void> {
    const { bestMove, outcome } = await this.#think(signal);
    const verdict = outcome?.winner === this.session.state.turn ? 'wins' : 'holds out longest, but every move loses';
    print(
      this.host.stdout,
      `Hint: ${moveText(bestMove!)} ${outcome ? verdict : 'is a guess: the game is too large to solve here'}.`,
    );
  }

  /** Each stack after its number, bottom tile first, and then whose turn it is or who has won. */
  show(): void {
    const paint = painter(this.host);
    const { stacks, turn } = this.session.state;
    const shown = stacks.map(
      ({ tiles }, place) =>
        `${place}:${tiles.map((color) => paint(color, BACKGROUNDS[color] ?? 250, 'dark')).join('')}`,
    );
    const winner = this.game.winner(this.session.state);
    print(
      this.host.stdout,
      shown.join('  '),
      winner === null ? `To move: ${this.#nameOf(turn)}` : `Winner: ${this.#nameOf(winner)}`,
    );
  }
}
