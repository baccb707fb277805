// Keys, swipes and buttons, each turned into a direction of the game.
import { addElement, windowOf } from './elements';
import type { BoardLayout } from './layout';

/** By heading: its keys, and its arrow. The diagonals lie around S, and on the corners of a number pad. */
const KEYS = ['arrowright d', 'c 3', 'arrowdown s', 'z 1', 'arrowleft a', 'q 7', 'arrowup w', 'e 9'];
const ARROWS = '→↘↓↙←↖↑↗';
const SWIPE_PIXELS = 24;
/** A swipe may be about 50° off its heading. */
const LEAST_COSINE = 0.64;

export interface Input {
  readonly headings: BoardLayout['headings'];
  readonly onMove: (direction: string) => void;
  /** Removes the listeners. */
  readonly signal: AbortSignal;
}

/** `host` takes the focus. A key in a control that the page has put there belongs to that control. */
export function takeKeys(host: HTMLElement, root: HTMLElement, { headings, onMove, signal }: Input): void {
  function onKey(event: KeyboardEvent): void {
    // On a keyboard with another alphabet, a letter goes by its place.
    const key = (event.key > '~' ? event.code.slice(3) : event.key).toLowerCase();
    const direction = headings[KEYS.findIndex((keys) => keys.split(' ').includes(key))];
    if (!direction || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target !== host && !root.contains(event.target as Node)) return;
    // Out of sight, the arrow keys scroll the page.
    const { top, bottom } = root.getBoundingClientRect();
    if (bottom < 0 || top > windowOf(host).innerHeight) return;
    event.preventDefault();
    onMove(direction);
  }
  host.addEventListener('keydown', onKey, { signal });
}

/** A finger, a pen and a mouse all swipe. The move is made as soon as it has gone far enough. */
export function takeSwipes(area: HTMLElement, { headings, onMove, signal }: Input): void {
  let start: PointerEvent | undefined;
  function follow(event: PointerEvent): void {
    if (start?.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - start!.clientX, event.clientY - start!.clientY];
    const isFarEnough = Math.hypot(x, y) >= SWIPE_PIXELS;
    if (isFarEnough || event.type === 'pointerup') start = undefined;
    const cosines = headings.map((name, heading) => (name ? Math.cos(Math.atan2(y, x) - (heading * Math.PI) / 4) : 0));
    const nearest = Math.max(...cosines);
    if (isFarEnough && nearest > LEAST_COSINE) onMove(headings[cosines.indexOf(nearest)]!);
  }
  // A second finger makes it a pinch.
  const isAlone = ({ button, pointerId }: PointerEvent): boolean =>
    !button && (!start || start.pointerId === pointerId);
  const page = area.ownerDocument;
  const early = { signal, capture: true };
  area.style.touchAction = 'pinch-zoom';
  area.addEventListener('pointerdown', (event) => (start = isAlone(event) ? event : undefined), { signal });
  page.addEventListener('pointermove', follow, early);
  page.addEventListener('pointerup', follow, early);
  page.addEventListener('pointercancel', () => (start = undefined), early);
  // Chromium would take a flick for the start of a scroll, and the next tap as the one that stops it.
  const stopScrolling = (event: TouchEvent): unknown => event.touches.length < 2 && event.preventDefault();
  area.addEventListener('touchmove', stopScrolling, { signal, passive: false });
}

/** A button for each direction that has no arrow key. */
export function addButtons(
  root: HTMLElement,
  directions: readonly string[],
  { headings, onMove, signal }: Input,
): void {
  let row: HTMLElement | undefined;
  for (const direction of directions) {
    const heading = headings.indexOf(direction);
    if (heading % 2 === 0) continue;
    row ??= addElement(root, 'display:flex;flex-wrap:wrap;justify-content:center;gap:.4rem;margin-top:.5rem');
    const attributes = { type: 'button', 'data-direction': direction, 'aria-label': `Move ${direction}` };
    const button = addElement(row, 'min-width:2.75rem;min-height:2.75rem;font:inherit', attributes, 'button');
    // The selector after an arrow asks for text, where a phone would draw an emoji.
    button.textContent = heading < 0 ? direction : `${ARROWS[heading]}\ufe0e`;
    button.addEventListener('click', () => onMove(direction), { signal });
  }
}
