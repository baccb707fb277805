import { create2048, type Step } from 'tilemerge/2048';
import { announce, byId, formatNumber, onClick, onKeys, setEnabled } from '../../dom';
import { shapeOf, type LabState } from '../boards';
import type { Drafts } from '../drafts';
import type { Sandbox } from '../sandbox';
import type { Fault } from '../worker/faults';
import type { Loaded } from '../worker/load';
import { LabBoard } from './board';
import type { Editor } from './editor';

const EMPTY: LabState = create2048({ startTiles: 0 }).start();

/** The reader's game. It lives here and in storage, and the worker only works out each next state. */
export class GamePanel {
  private readonly board = new LabBoard(
    (direction) => this.move(direction),
    // The player moves too fast to be read out.
    (text) => this.watched || announce(text),
  );
  private aim: Loaded['aim'] = 'target';
  private sandbox: Sandbox | undefined;
  private state: LabState | undefined;
  private past: LabState[] = [];
  /** Each action needs the state that the one before it gives, so they take turns. The first is under way. */
  private actions: (() => void)[] = [];
  /** The trained player's game, while it is shown in place of the reader's. */
  private watched: LabState | undefined;

  constructor(
    private readonly drafts: Drafts,
    private readonly editor: Editor,
  ) {
    onKeys(() => ({ u: () => this.undo() }));
    drafts.onGameChange(() => this.follow());
    onClick('undo', () => this.undo());
    onClick('new-game', () => this.startAgain());
  }

  /** Shows the chosen rule's stored game, which needs none of its code to run. */
  clear(): void {
    this.use(undefined);
    this.past = [];
    [this.state] = this.drafts.games();
    this.draw();
  }

  /** Goes on with the same game under other code. */
  play(sandbox: Sandbox, aim: Loaded['aim']): void {
    this.aim = aim;
    this.use(sandbox);
    this.queue(() => this.open([...(this.state ? [this.state] : []), ...this.drafts.games()]));
  }

  /** Shows a game of the trained player, or with `undefined` the reader's own again. */
  watch(state: LabState | undefined, step?: Step<unknown>): void {
    this.watched = state;
    this.draw(step);
  }

  private use(sandbox: Sandbox | undefined): void {
    this.sandbox?.close();
    this.sandbox = sandbox;
    this.actions = [];
    byId('game-fault').replaceChildren();
  }

  /** Following another tab keeps this one from writing an older game over it. */
  private follow(): void {
    const [latest] = this.drafts.games();
    if (!latest) return;
    if (this.state) this.past.push(this.state);
    this.state = latest;
    if (!this.watched) this.draw();
  }

  /** Goes on with the first of the games that fits the rule's board, or starts a new one. */
  private open(saved: LabState[], news?: string, onOpened?: () => void): void {
    this.sandbox!.ask('open', saved, {
      done: (state) => {
        onOpened?.();
        this.past = this.past.filter(({ board }) => shapeOf(board) === shapeOf(state.board));
        this.commit(state);
        if (news) announce(news);
        this.next();
      },
      failed: (fault) => this.fail(fault),
    });
  }

  private startAgain(): void {
    this.queue(() => this.open([], 'New game.', () => this.state && this.past.push(this.state)));
  }

  private undo(): void {
    this.queue(() => {
      if (this.past.length === 0) return this.next();
      // Opening the earlier state anew lets the present rule say whether it is over.
      this.open(this.past.slice(-1), 'Undone.', () => this.past.pop());
    });
  }

  private move(direction: string): void {
    this.queue(() => {
      const { state } = this;
      if (!state) return this.next();
      this.sandbox!.ask(
        'move',
        { state, direction },
        {
          done: (step) => {
            if (step.moved) this.past.push(state);
            this.commit(step.state, step);
            this.next();
          },
          failed: (fault) => this.fail(fault),
        },
      );
    });
  }

  private queue(action: () => void): void {
    if (this.sandbox && !this.watched && this.actions.push(action) === 1) action();
  }

  private next(): void {
    this.actions.shift();
    this.actions[0]?.();
  }

  private fail(fault: Fault): void {
    this.actions = [];
    byId('game-fault').replaceChildren(this.editor.describe(fault, ...(this.state ? ['Your game is as it was.'] : [])));
    this.render();
  }

  private commit(state: LabState, step?: Step<unknown>): void {
    this.state = state;
    this.drafts.keepGame(state);
    byId('game-fault').replaceChildren();
    if (!this.watched) this.draw(step);
  }

  private draw(step?: Step<unknown>): void {
    this.board.show(this.watched ?? this.state ?? EMPTY, step);
    this.render();
  }

  private render(): void {
    const shown = this.watched ?? this.state;
    const canPlay = Boolean(this.sandbox) && !this.watched;
    byId('game-title').textContent = this.watched ? 'The player’s game' : 'Play it';
    byId('score').textContent = formatNumber(shown?.score ?? 0);
    byId('game-status').textContent = this.status(shown);
    byId('moves-left').textContent = shown?.movesLeft === undefined ? '' : `Moves left: ${shown.movesLeft}`;
    byId('own-actions').hidden = Boolean(this.watched);
    byId('back').hidden = !this.watched;
    setEnabled('undo', canPlay && this.past.length > 0);
    setEnabled('new-game', canPlay);
    this.board.setEnabled(canPlay);
  }

  private status(shown: LabState | undefined): string {
    if (!this.sandbox || !shown) return 'You can play once the code runs.';
    if (shown.over) return shown.won ? 'The game is over, and won.' : 'No moves left.';
    if (this.watched) return 'Your own game is kept.';
    if (shown.won) return `You reached the ${this.aim}!`;
    return shown.geometry ? 'Use the buttons, keys or swipes.' : 'Swipe, or use the arrow keys.';
  }
}
