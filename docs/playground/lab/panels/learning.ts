import type { State2048, Step } from 'tilemerge/2048';
import { announce, byId, formatNumber, onClick, setEnabled } from '../../dom';
import { Sandbox } from '../sandbox';
import type { Fault } from '../worker/faults';
import type { Lesson } from '../worker/jobs';
import { drawCurve, type Point } from './curve';
import type { Editor } from './editor';
import type { GamePanel } from './game';

/** As long as a slide takes. */
const WATCH_PAUSE_MS = 110;

function describeLesson({ moves, meanScore }: Lesson): string {
  const trained = `After ${formatNumber(moves)} moves`;
  if (meanScore === null) return `${trained}, no game has ended yet.`;
  return `${trained}, its latest games average ${formatNumber(meanScore)} points.`;
}

/** Trains a player in a worker of its own, which also keeps the network and plays with it. */
export class LearningPanel {
  private sandbox: Sandbox | undefined;
  private points: Point[] = [];
  /** The latest report, as long as the worker has a network. */
  private lesson: Lesson | undefined;
  private training = false;
  private afterTraining: (() => void) | undefined;
  /** Ends the player's game that is on show. */
  private watching: AbortController | undefined;

  constructor(
    private readonly game: GamePanel,
    private readonly editor: Editor,
  ) {
    onClick('train', () => (this.training ? this.pause() : this.train()));
    onClick('watch', () => (this.training ? this.pause(() => this.watch()) : this.watch()));
    onClick('back', () => {
      this.stopWatching();
      byId('board').focus();
      announce('Back to your own game.');
    });
  }

  /** A network knows one rule, so other code starts with none. */
  use(code: string | undefined): void {
    this.stopWatching();
    if (code !== undefined && code === this.sandbox?.code) return;
    this.sandbox?.close();
    this.sandbox = code === undefined ? undefined : new Sandbox(code, () => this.forget());
    this.points = [];
    byId('learning-fault').replaceChildren();
    this.forget();
  }

  private forget(): void {
    this.lesson = this.afterTraining = undefined;
    this.training = false;
    this.render();
  }

  private train(): void {
    this.stopWatching();
    byId('learning-fault').replaceChildren();
    if (!this.lesson) this.points = [];
    this.training = true;
    this.render();
    this.sandbox!.ask('train', null, {
      progress: ({ moves, meanScore }) => {
        if (meanScore !== null) this.points.push({ moves, meanScore });
        this.lesson = { moves, meanScore: meanScore ?? this.lesson?.meanScore ?? null };
        this.render();
      },
      done: () => {
        const { afterTraining } = this;
        this.afterTraining = undefined;
        this.training = false;
        this.render();
        announce(byId('learning-status').textContent!);
        afterTraining?.();
      },
      failed: (fault) => this.fail(fault),
    });
  }

  private pause(then?: () => void): void {
    this.afterTraining = then;
    this.sandbox!.ask('pauseTraining', null, { done() {}, failed: (fault) => this.fail(fault) });
  }

  private watch(): void {
    this.stopWatching();
    byId('learning-fault').replaceChildren();
    const { signal } = (this.watching = new AbortController());
    const failed = (fault: Fault): void => this.fail(fault);
    const show = (state: State2048, step?: Step): void => {
      if (signal.aborted) return;
      this.game.watch(state, step);
      if (state.over) return announce(`The player's game is over. Score ${state.score}.`);
      setTimeout(() => {
        if (signal.aborted) return;
        // An idle worker can be lost too, and a new one has no network.
        if (!this.lesson) return this.stopWatching();
        this.sandbox!.ask('playBest', state, { done: (next) => show(next.state, next), failed });
      }, WATCH_PAUSE_MS);
    };
    this.sandbox!.ask('open', [], { done: show, failed });
    byId('game').scrollIntoView({ block: 'nearest' });
    announce('The player is playing.');
  }

  private stopWatching(): void {
    if (!this.watching) return;
    this.watching.abort();
    this.watching = undefined;
    this.game.watch(undefined);
  }

  private fail(fault: Fault): void {
    this.stopWatching();
    this.training = false;
    this.afterTraining = undefined;
    const lost = this.points.length > 0 && !this.lesson ? ['The player will have to learn again.'] : [];
    byId('learning-fault').replaceChildren(this.editor.describe(fault, ...lost));
    this.render();
  }

  private render(): void {
    const idle = this.training ? 'Starting…' : 'A player learns your rule by playing it. An edit makes it start again.';
    byId('learning-status').textContent = this.lesson ? describeLesson(this.lesson) : idle;
    byId('train').textContent = this.training ? 'Pause' : this.lesson ? 'Train more' : 'Train';
    setEnabled('train', Boolean(this.sandbox));
    setEnabled('watch', Boolean(this.lesson));
    drawCurve(this.points);
  }
}
