import { byId, element, formatNumber, setEnabled } from '../dom';
import { BoardView } from './board';
import type { Events, Session } from './session';
import { PRESETS, type Move, type State } from './setup';
import { ending, goal, howToPlay, traceSetup } from './words';

/** Draws a game: the board and all that stands around it. It changes nothing. */
export class Stage {
  private readonly view = new BoardView();

  reset(session: Session): void {
    const { setup, game, history } = session;
    const { growth, smallest } = PRESETS[setup.preset];
    this.view.reset(history.present.board, growth, smallest);
    byId('current-seed').textContent = setup.seed;
    byId('rules-2048').textContent = howToPlay(session);
    byId('next').hidden = game.upcoming(history.present) === null;
    byId('power-ups').hidden = !setup.powerups;
    byId('extras').hidden = byId('next').hidden && byId('power-ups').hidden;
    this.trace(traceSetup(session));
  }

  slide(events: Events, { board }: State): void {
    this.view.slide(events, board);
  }

  jump({ board }: State): void {
    this.view.jump(board);
  }

  /** `state` is the present, or an earlier position that a review has opened. */
  render(session: Session, state: State): void {
    const { score, over, won, keepPlaying, powerUps } = state;
    byId('goal').textContent = goal(session);
    byId('score').textContent = formatNumber(score);
    byId('next-tiles').replaceChildren(...(session.game.upcoming(state) ?? []).map((value) => this.chip(value)));
    for (const type of ['remove', 'swap'] as const) {
      byId(`${type}-left`).textContent = String(powerUps?.[type] ?? 0);
      setEnabled(type, state === session.history.present && !over && Boolean(powerUps?.[type]));
    }
    for (const id of ['hint', 'autoplay']) setEnabled(id, !over);

    if (!over && byId('ending').contains(document.activeElement)) byId('board').focus({ preventScroll: true });
    byId('ending').hidden = !over;
    byId('ending-text').textContent = ending(session);
    byId('keep-playing').hidden = !won || keepPlaying;
    byId('again').classList.toggle('primary', Boolean(byId('keep-playing').hidden));
    byId('review-start').hidden = session.played === 0;
    this.point(null);
  }

  /** The button that Enter presses at the end of a game. */
  get mainChoice(): HTMLElement {
    return byId('ending').querySelector('.primary:not([hidden])')!;
  }

  /** Marks a direction at the board's edge, where it hides no tile. */
  point(move: Move | null): void {
    byId('hint-arrow').hidden = typeof move !== 'string';
    if (typeof move === 'string') byId('hint-arrow').dataset.direction = move;
  }

  say(status: string): void {
    byId('status-2048').textContent = status;
  }

  trace(code: string): void {
    byId('trace-2048').textContent = code;
  }

  private chip(value: number): HTMLElement {
    const chip = element('b', '', String(value));
    this.view.paint(chip, value);
    return chip;
  }
}
