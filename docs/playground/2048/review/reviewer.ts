import type { Review } from 'tilemerge/ai';
import { announce, byId, element, formatNumber, onClick, scrollToGame, setEnabled, type Keys } from '../../dom';
import { Thinker, type Answer } from '../../thinker';
import { countOf, jump, replayOf, type Session } from '../session';
import type { Move } from '../setup';
import type { Stage } from '../stage';
import { describeMove } from '../words';
import { Chart } from './chart';

const WORST_LISTED = 5;

type JudgedMove = Review<Move>['moves'][number];

interface Host {
  render(): void;
  playOn(from: Session): void;
}

const isMistake = ({ verdict }: JudgedMove): boolean => verdict !== 'fine';

function describeJudgment({ played, best, loss, verdict }: JudgedMove, index: number): string {
  const opening = `Move ${index + 1}`;
  if (typeof played !== 'string') return `${opening}: ${describeMove(played)}. A power-up is not judged.`;
  if (verdict === 'fine') return `${opening} (${played}) was fine.`;
  const points = formatNumber(Math.ceil(loss));
  const cost = loss > 0 ? `lost ${points} ${points === '1' ? 'point' : 'points'}` : 'ended the game';
  return `${opening} (${played}), a ${verdict}, ${cost}. Best: ${best}.`;
}

/** The review of a finished game. Opening one of its moves only shows that position, and leaves the game as it is. */
export class Reviewer {
  private session!: Session;
  private judgments: readonly JudgedMove[] = [];
  private opened: { index: number; before: Session } | null = null;
  private readonly chart = new Chart((index) => this.openMove(index));
  private readonly thinker = new Thinker((message) => this.report(`The review failed: ${message}.`));

  constructor(
    private readonly host: Host,
    private readonly stage: Stage,
  ) {
    onClick('review-stop', () => {
      this.close();
      announce('The review is closed.');
    });
    onClick('review-earlier', () => this.step(-1));
    onClick('review-later', () => this.step(1));
    onClick('review-back', () => this.leaveMove());
    onClick('review-play', () => host.playOn(this.opened!.before));
  }

  readonly keys: Keys = {
    arrowleft: () => this.step(-1),
    arrowright: () => this.step(1),
    escape: () => this.leaveMove(),
  };

  get showsMove(): boolean {
    return this.opened !== null;
  }

  start(session: Session): void {
    this.session = session;
    byId('review').hidden = false;
    byId('review-result').hidden = true;
    this.report('Starting…', 0);
    byId('review-stop').focus();
    announce('The review has started.');
    this.thinker.ask(
      'review',
      { setup: session.setup, replay: replayOf(session) },
      (review) => this.finish(review),
      ({ stage, share }) => this.report(`${stage}: ${Math.floor(share * 100)}%`, share),
    );
  }

  close(): void {
    this.thinker.cancel();
    this.leaveMove();
    if (byId('review').contains(document.activeElement)) byId('board').focus({ preventScroll: true });
    byId('review').hidden = true;
  }

  /** Puts the end of the game back on the board. */
  leaveMove(): void {
    if (!this.opened) return;
    this.setOpened(null);
    this.chart.select(null);
    this.stage.board.show(this.session.history.present);
    this.host.render();
  }

  /** With `share` the review is under way, and without it it has ended. */
  private report(text: string, share?: number): void {
    const bar = byId<HTMLProgressElement>('review-progress');
    bar.hidden = share === undefined;
    bar.value = share ?? 0;
    byId('review-status').textContent = text;
    byId('review-stop').textContent = bar.hidden ? 'Close' : 'Stop';
    if (bar.hidden) announce(text);
  }

  private finish({ moves, trainedMoves }: Answer<'review'>): void {
    this.judgments = moves;
    const mistakes = [...moves.keys()].filter((index) => isMistake(moves[index]!));
    const worst = mistakes.sort((a, b) => moves[b]!.loss - moves[a]!.loss).slice(0, WORST_LISTED);
    this.chart.draw(
      moves.map((move) => (isMistake(move) ? move.loss : 0)),
      worst,
    );
    const items = worst.map((index) => {
      const button = element('button', '', describeJudgment(moves[index]!, index));
      button.dataset.index = String(index);
      button.addEventListener('click', () => this.openMove(index));
      return element('li', '', button);
    });
    byId('review-worst').replaceChildren(...items);
    byId('review-training').textContent = formatNumber(trainedMoves);
    byId('review-result').hidden = false;
    this.report(worst.length > 0 ? 'Pick a move to see it on the board.' : 'No mistakes or blunders.');
    this.stage.trace('const network = await trainNetworkAsync(game)\nawait reviewGameAsync(game, replay, { network })');
    // Stop has just become Close, and a press that was meant for the one should not reach the other.
    if (document.activeElement === byId('review-stop')) byId('chart').focus();
  }

  private step(by: number): void {
    const index = this.opened!.index + by;
    if (index in this.judgments) this.openMove(index);
  }

  private openMove(index: number): void {
    const judged = this.judgments[index]!;
    const from = this.opened?.before ?? this.session;
    const before = jump(from, index - countOf(from).past);
    const text = describeJudgment(judged, index);
    this.setOpened({ index, before });
    this.chart.select(index, text);
    this.stage.board.show(before.history.present);
    this.stage.render(this.session, before.history.present);
    this.stage.point(isMistake(judged) ? judged.best : judged.played);
    this.stage.say(text);
    setEnabled('review-earlier', index > 0);
    setEnabled('review-later', index < this.judgments.length - 1);
    if (document.activeElement !== byId('chart')) announce(text);
    scrollToGame('2048');
  }

  private setOpened(opened: Reviewer['opened']): void {
    this.opened = opened;
    if (!opened && byId('review-actions').contains(document.activeElement))
      byId('chart').focus({ preventScroll: true });
    byId('review-actions').hidden = !opened;
    for (const id of ['pad', 'actions-2048']) byId(id).hidden = opened !== null;
    for (const button of byId('review-worst').querySelectorAll('button')) {
      button.ariaCurrent = String(button.dataset.index === String(opened?.index));
    }
  }
}
