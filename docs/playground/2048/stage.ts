import type { Cell } from 'tilemerge/2048';
import { byId, element, formatNumber, setEnabled } from '../dom';
import { ARROWS, type PageBoard } from './board';
import { countOf, type Session } from './session';
import type { Move, State } from './setup';
import { canSlide, ending, goal, howToPlay, traceSetup } from './words';

/** The most that a network learns. */
const MAX_REVIEWED_CELLS = 36;

export function cellElement({ row, column }: Cell): HTMLElement {
  return byId('board').querySelector(`[data-row="${row}"][data-column="${column}"]`)!;
}

/** Draws a game: the board and all that stands around it. It changes nothing. */
export class Stage {
  constructor(readonly board: PageBoard) {}

  reset(session: Session): void {
    const { setup, game, history } = session;
    this.board.mount(game);
    this.board.show(history.present);
    byId('current-seed').textContent = setup.seed;
    byId('rules-2048').textContent = howToPlay(session);
    byId('next').hidden = game.upcoming(history.present) === null;
    byId('moves-left').hidden = !game.options.maxMoves;
    byId('power-ups').hidden = !history.present.powerUps;
    byId('extras').hidden = !byId('extras').querySelector(':scope > :not([hidden])');
    this.trace(traceSetup(session));
  }

  /** `state` is the present, or an earlier position that a review has opened. */
  render(session: Session, state: State): void {
    const { score, over, won, keepPlaying, powerUps, movesLeft } = state;
    byId('goal').textContent = goal(session);
    byId('score').textContent = formatNumber(score);
    byId('moves-left').textContent = `Moves left: ${movesLeft}`;
    const next = session.game.upcoming(state) ?? [];
    byId('next-tiles').replaceChildren(...next.map((value) => element('b', '', String(value))));
    for (const type of ['remove', 'swap'] as const) {
      byId(`${type}-left`).textContent = String(powerUps?.[type] ?? 0);
      setEnabled(type, state === session.history.present && !over && Boolean(powerUps?.[type]));
    }
    for (const id of ['hint', 'autoplay']) setEnabled(id, !over);

    if (!over && byId('ending').contains(document.activeElement)) byId('board').focus({ preventScroll: true });
    byId('ending').hidden = !over;
    byId('ending-text').textContent = ending(session);
    byId('keep-playing').hidden = !won || keepPlaying || movesLeft === 0;
    byId('again').classList.toggle('primary', Boolean(byId('keep-playing').hidden));
    const { rows, columns } = session.game.options.size;
    const hasEnded = state === session.history.present && !canSlide(session) && countOf(session).past > 0;
    const isTooLarge = rows * columns > MAX_REVIEWED_CELLS;
    byId('review-start').hidden = !hasEnded || isTooLarge;
    byId('review-stuck').hidden = !hasEnded || isTooLarge || over;
    byId('no-review').hidden = !hasEnded || !isTooLarge;
    this.point(null);
  }

  /** The button that Enter presses at the end of a game. */
  get mainChoice(): HTMLElement {
    return byId('ending').querySelector('.primary:not([hidden])')!;
  }

  /** Marks a move where it hides no tile: at the board's edge, on its button, or around the tiles of a power-up. */
  point(move: Move | null): void {
    const board = byId('board');
    for (const marked of board.querySelectorAll<HTMLElement>('[data-hinted]')) delete marked.dataset.hinted;
    const isArrow = ARROWS.some((direction) => direction === move);
    byId('hint-arrow').hidden = !isArrow;
    if (isArrow) byId('hint-arrow').dataset.direction = move as string;
    if (isArrow || move === null) return;
    const marked =
      typeof move === 'string'
        ? [board.querySelector<HTMLElement>(`button[data-direction="${move}"]`)!]
        : (move.type === 'remove' ? [move.cell] : move.cells).map(cellElement);
    for (const { dataset } of marked) dataset.hinted = '';
  }

  say(status: string): void {
    byId('status-2048').textContent = status;
  }

  trace(code: string): void {
    byId('trace-2048').textContent = code;
  }
}
