import type { Step } from 'tilemerge/2048';
import { announce, byId, formatNumber, onClick, setEnabled } from '../../dom';
import type { LabState } from '../boards';
import type { Players } from '../players';
import { Sandbox } from '../sandbox';
import { versionOf } from '../tokens';
import type { Fault } from '../worker/faults';
import type { Lesson, Player } from '../worker/training';
import { drawCurve } from './curve';
import { download } from './download';
import type { Editor } from './editor';
import type { GamePanel } from './game';

/** As long as a slide takes. */
const WATCH_PAUSE_MS = 110;

function describeLesson({ moves, meanScore }: Lesson, randomScore: number): string {
  const result =
    meanScore === null ? 'no game has ended yet' : `its latest games average ${formatNumber(meanScore)} points`;
  return `After ${formatNumber(moves)} moves, ${result}. Random play, the dashed line, averages ${formatNumber(randomScore)}.`;
}

/** Trains a player, and lets it play, in a worker of its own. */
export class LearningPanel {
  private code: string | undefined;
  /** It is missing until the stored player has been looked up. */
  private sandbox: Sandbox | undefined;
  private player: Player | undefined;
  /** What the training has reported since it last sent the whole player. */
  private news: Lesson[] = [];
  private training = false;
  private afterTraining: (() => void) | undefined;
  /** Ends the player's game that is on show. */
  private watching: AbortController | undefined;

  constructor(
    private readonly game: GamePanel,
    private readonly editor: Editor,
    private readonly players: Players,
  ) {
    onClick('train', () => (this.training ? this.pause() : this.train()));
    onClick('watch', () => this.pause(() => this.watch()));
    onClick('download-player', () => this.pause(() => download('player.network', this.player!.bytes)));
    onClick('back', () => {
      this.stopWatching();
      byId('board').focus();
      announce('Back to your own game.');
    });
  }

  /** A network knows one rule, so each version of the code has a player of its own. */
  async use(code: string | undefined): Promise<void> {
    this.stopWatching();
    const version = code && versionOf(code);
    const isSameRule = version === (this.code && versionOf(this.code));
    this.code = code;
    if (isSameRule && this.training) return;
    this.sandbox?.close();
    this.sandbox = undefined;
    if (!isSameRule) this.player = undefined;
    byId('learning-fault').replaceChildren();
    this.endTraining();
    if (!code) return;
    const stored = await this.players.get(version!);
    if (code !== this.code) return;
    this.player ??= stored;
    this.sandbox ??= new Sandbox(code, () => this.stopWatching());
    this.render();
  }

  private train(): void {
    this.stopWatching();
    byId('learning-fault').replaceChildren();
    this.training = true;
    this.render();
    const version = versionOf(this.code!);
    this.sandbox!.ask('train', this.player, {
      progress: ({ lesson, player }) => {
        if (lesson) this.news.push(lesson);
        if (player) {
          [this.player, this.news] = [player, []];
          void this.players.keep(version, player);
        }
        this.render();
      },
      interrupt: () => this.pause(),
      done: () => {
        const { afterTraining } = this;
        this.endTraining();
        announce(byId('learning-status').textContent!);
        afterTraining?.();
      },
      failed: (fault) => this.fail(fault),
    });
  }

  private pause(then?: () => void): void {
    if (!this.training) return then?.();
    this.afterTraining = then;
    this.sandbox!.ask('pauseTraining', null, { done() {}, failed: (fault) => this.fail(fault) });
  }

  private endTraining(): void {
    this.training = false;
    this.afterTraining = undefined;
    this.news = [];
    this.render();
  }

  private watch(): void {
    this.stopWatching();
    byId('learning-fault').replaceChildren();
    const { signal } = (this.watching = new AbortController());
    const failed = (fault: Fault): void => this.fail(fault);
    const show = (state: LabState, step?: Step<unknown>): void => {
      if (signal.aborted) return;
      this.game.watch(state, step);
      if (state.over) return announce(`The player's game is over. Score ${state.score}.`);
      setTimeout(() => {
        if (!signal.aborted) this.sandbox!.ask('playBest', state, { done: (next) => show(next.state, next), failed });
      }, WATCH_PAUSE_MS);
    };
    this.sandbox!.ask('watch', this.player!.bytes, { done: show, failed });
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
    byId('learning-fault').replaceChildren(this.editor.describe(fault));
    this.endTraining();
  }

  private render(): void {
    const { player, sandbox, training } = this;
    const lessons = [...(player?.lessons ?? []), ...this.news];
    const idle = training ? 'Starting…' : 'A player learns your rule by playing it.';
    byId('learning-status').textContent = player ? describeLesson(lessons.at(-1)!, player.randomScore) : idle;
    byId('train').textContent = training ? 'Pause' : player ? 'Train more' : 'Train';
    setEnabled('train', Boolean(sandbox));
    for (const id of ['watch', 'download-player']) setEnabled(id, Boolean(sandbox && player));
    drawCurve(lessons, player?.randomScore);
  }
}
