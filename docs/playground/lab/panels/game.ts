import type { Direction, State2048, Step } from 'tilemerge/2048';
import { BoardView } from '../../2048/board';
import { onDirection, setDirectionsEnabled } from '../../2048/controls/directions';
import { announce, byId, formatNumber, onClick, onKeys, setEnabled } from '../../dom';
import { shapeOf } from '../boards';
import type { Drafts } from '../drafts';
import type { Sandbox } from '../sandbox';
import type { Fault } from '../worker/faults';
import type { Editor } from './editor';
import { Palette } from './palette';

const EMPTY_BOARD = Array.from({ length: 4 }, () => [0, 0, 0, 0]);

/** The reader's game. It lives here and in storage, and the worker only works out each next state. */
export class GamePanel {
  private readonly view = new BoardView();
  private palette = new Palette();
  private sandbox: Sandbox | undefined;
  private state: State2048 | undefined;
  private past: State2048[] = [];
  /** Each action needs the state that the one before it gives, so they take turns. The first is under way. */
  private actions: (() => void)[] = [];
  /** The trained player's game, while it is shown in place of the reader's. */
  private watched: State2048 | undefined;

  constructor(
    private readonly drafts: Drafts,
    private readonly editor: Editor,
  ) {
    const keys = { ...onDirection((direction) => this.move(direction)), u: () => this.undo() };
    onKeys(() => keys);
    drafts.onGameChange(() => this.follow());
    onClick('undo', () => this.undo());
    onClick('new-game', () => this.startAgain());
  }

  /** Shows the chosen rule's stored game, which needs none of its code to run. */
  clear(): void {
    this.use(undefined);
    this.past = [];
    this.palette = new Palette();
    [this.state] = this.drafts.games();
    this.draw();
  }

  /** Goes on with the same game under other code. */
  play(sandbox: Sandbox): void {
    this.use(sandbox);
    this.queue(() => this.open([...(this.state ? [this.state] : []), ...this.drafts.games()]));
  }

  /** Shows a game of the trained player, or with `undefined` the reader's own again. */
  watch(state: State2048 | undefined, step?: Step): void {
    this.watched = state;
    this.draw(step);
  }

  /** Colours an element as that tile is on the board. */
  paint(target: HTMLElement, value: number): void {
    this.view.paint(target, value);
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
  private open(saved: State2048[], onOpened?: () => void): void {
    this.sandbox!.ask('open', saved, {
      done: (state) => {
        onOpened?.();
        this.past = this.past.filter(({ board }) => shapeOf(board) === shapeOf(state.board));
        this.commit(state);
        this.next();
      },
      failed: (fault) => this.fail(fault),
    });
  }

  private startAgain(): void {
    this.queue(() =>
      this.open([], () => {
        if (this.state) this.past.push(this.state);
        announce('New game.');
      }),
    );
  }

  private undo(): void {
    this.queue(() => {
      if (this.past.length === 0) return this.next();
      // Opening the earlier state anew lets the present rule say whether it is over.
      this.open(this.past.slice(-1), () => {
        this.past.pop();
        announce('Undone.');
      });
    });
  }

  private move(direction: Direction): void {
    this.queue(() => {
      const { state } = this;
      if (!state) return this.next();
      this.sandbox!.ask(
        'move',
        { state, direction },
        {
          done: (step) => {
            if (step.moved) {
              this.past.push(state);
              this.commit(step.state, step);
            }
            const ending = step.state.over ? ' The game is over.' : '';
            announce(`${step.moved ? 'Moved' : 'Nothing moves'} ${direction}. Score ${step.state.score}.${ending}`);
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

  private commit(state: State2048, step?: Step): void {
    this.state = state;
    this.drafts.keepGame(state);
    byId('game-fault').replaceChildren();
    if (!this.watched) this.draw(step);
  }

  private draw(step?: Step): void {
    const board = (this.watched ?? this.state)?.board ?? EMPTY_BOARD;
    const recolored = this.palette.fit(board.flat());
    if (step && !recolored) this.view.slide(step, board);
    else this.view.reset(board, this.palette.growth, this.palette.smallest);
    this.render();
  }

  private render(): void {
    const shown = this.watched ?? this.state;
    const canPlay = Boolean(this.sandbox) && !this.watched;
    byId('game-title').textContent = this.watched ? 'The player’s game' : 'Play it';
    byId('score').textContent = formatNumber(shown?.score ?? 0);
    byId('game-status').textContent = this.status(shown);
    byId('own-actions').hidden = Boolean(this.watched);
    byId('back').hidden = !this.watched;
    setEnabled('undo', canPlay && this.past.length > 0);
    setEnabled('new-game', canPlay);
    setDirectionsEnabled(canPlay);
  }

  private status(shown: State2048 | undefined): string {
    if (!this.sandbox || !shown) return 'You can play once the code runs.';
    if (shown.over) return shown.won ? 'The game is over, and won.' : 'No moves left.';
    if (this.watched) return 'Your own game is kept.';
    return shown.won ? 'You reached the target!' : 'Swipe, or use the arrow keys.';
  }
}
