import { announce, byId, formatNumber } from '../../dom';
import type { Notices } from '../../notices';
import { Thinker, type Answer } from '../../thinker';
import type { Session } from '../session';
import type { Move } from '../setup';
import type { Stage } from '../stage';
import { asCode, describeMove } from '../words';

/** As long as a slide takes. */
const AUTOPLAY_PAUSE_MS = 110;

interface Host {
  session(): Session;
  play(move: Move): void;
  render(): void;
}

/** Hints and autoplay, which both ask the worker for the best move. */
export class Assistant {
  isPlaying = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly thinker = new Thinker((message) => {
    this.stop();
    this.host.render();
    this.notices.show('search', [`The search failed: ${message}.`]);
  });

  constructor(
    private readonly host: Host,
    private readonly stage: Stage,
    private readonly notices: Notices,
  ) {}

  hint(): void {
    if (this.host.session().history.present.over) return;
    this.stage.say('Thinking…');
    this.ask(({ bestMove, depth, nodes }) => {
      const text = `Hint: ${describeMove(bestMove!)}.`;
      this.stage.point(bestMove);
      this.stage.say(text);
      announce(text);
      this.stage.trace(
        `player.analyzeAsync(state)\n// bestMove: ${asCode(bestMove)}\n// depth ${depth}, ${formatNumber(nodes)} boards`,
      );
    });
  }

  start(): void {
    this.setPlaying(true);
    this.playOn();
  }

  /** Ends autoplay, and drops any answer that is on its way. */
  stop(): void {
    this.setPlaying(false);
    clearTimeout(this.timer);
    this.thinker.cancel();
  }

  private setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    byId('autoplay').ariaPressed = String(isPlaying);
  }

  private playOn(): void {
    this.ask(({ bestMove }) => {
      this.host.play(bestMove!);
      if (this.isPlaying) this.timer = setTimeout(() => this.playOn(), AUTOPLAY_PAUSE_MS);
    });
  }

  private ask(onAnswer: (answer: Answer<'direction'>) => void): void {
    const { setup, history } = this.host.session();
    this.thinker.ask('direction', { setup, state: history.present }, (answer) => {
      this.notices.hide('search');
      onAnswer(answer);
    });
  }
}
