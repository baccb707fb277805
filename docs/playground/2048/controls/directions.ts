import type { Direction } from 'tilemerge/2048';
import { byId, onClick, setEnabled, type Keys } from '../../dom';

const LETTERS = { up: 'w', down: 's', left: 'a', right: 'd' };
const DIRECTIONS = Object.keys(LETTERS) as Direction[];
const SWIPE_PIXELS = 24;

/** A finger, a pen and a mouse all swipe. The move is made as soon as its direction is clear. */
function onSwipe(area: HTMLElement, move: (direction: Direction) => void): void {
  let start: PointerEvent | null = null;
  area.addEventListener('pointerdown', (event) => (start = event.isPrimary && event.button === 0 ? event : null));
  for (const ending of ['pointerup', 'pointercancel']) addEventListener(ending, () => (start = null));
  addEventListener('pointermove', (event) => {
    if (start?.pointerId !== event.pointerId) return;
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(x, y) < SWIPE_PIXELS) return;
    start = null;
    if (Math.abs(x) > Math.abs(y)) move(x > 0 ? 'right' : 'left');
    else move(y > 0 ? 'down' : 'up');
  });
}

/** Calls `move` for a swipe on the board and for the arrow buttons, and gives the keys that do the same. */
export function onDirection(move: (direction: Direction) => void): Keys {
  onSwipe(byId('board'), move);
  const keys: Keys = {};
  for (const direction of DIRECTIONS) {
    const action = () => move(direction);
    onClick(`move-${direction}`, action);
    keys[LETTERS[direction]] = keys[`arrow${direction}`] = action;
  }
  return keys;
}

export function setDirectionsEnabled(enabled: boolean): void {
  for (const direction of DIRECTIONS) setEnabled(`move-${direction}`, enabled);
}
