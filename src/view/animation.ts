// The picture always shows the new board at once, and an animation only leads up to it. So it can be cut off at any time.
import type { Tile } from '../2048/rules/board';
import { addElement } from './elements';
import type { Events } from './events';
import type { Picture } from './picture';

const SLIDE_MS = 110;
const ENTRANCE_MS = 150;

/** Starts the animation of a move, and gives the function that ends it. */
export function animate(picture: Picture, { slides, merges, changes, spawns, removed }: Events): () => void {
  const { numberOf, tileAt } = picture;
  const paint = picture.painter();
  const running: Animation[] = [];
  const ghosts: HTMLElement[] = [];
  const slideEnd = slides.length > 0 ? SLIDE_MS : 0;

  /** A tile that is no longer on the board. It is seen only while its animation runs. */
  function playGhost(tile: Tile, frames: PropertyIndexedKeyframes, timing: KeyframeAnimationOptions): void {
    const ghost = addElement(tileAt(tile).parentElement!, '', { 'aria-hidden': 'true' });
    paint(ghost, tile.value);
    Object.assign(ghost.style, { opacity: 0, pointerEvents: 'none' });
    const animation = ghost.animate({ ...frames, opacity: [1, 1] }, timing);
    animation.onfinish = () => ghost.remove();
    ghosts.push(ghost);
  }

  const replaced = new Set([...merges, ...changes].map(numberOf));
  const arrivals = new Set(slides.map(({ to }) => numberOf(to)));
  const sliding = { duration: SLIDE_MS, easing: 'ease-in-out' };
  for (const merge of merges) if (numberOf(merge.front) === numberOf(merge)) playGhost(merge.front, {}, sliding);
  for (const { from, to, value } of slides) {
    const frames = { translate: [picture.offset(from, to), '0 0'] };
    if (replaced.has(numberOf(to))) playGhost({ ...to, value }, frames, sliding);
    else running.push(tileAt(to).animate(frames, sliding));
  }

  const entering = { duration: ENTRANCE_MS, delay: slideEnd, easing: 'ease-out', fill: 'backwards' } as const;
  const leaving = changes.map((change) => ({ ...change, value: change.from }));
  for (const tile of removed ? [removed] : leaving) {
    const fill = arrivals.has(numberOf(tile)) ? 'none' : 'backwards';
    playGhost(tile, { scale: [1, 0] }, { ...entering, fill });
  }
  for (const cell of [...merges, ...changes]) {
    // It takes over from the ghosts at once, or the cell would blink.
    const tile = tileAt(cell);
    running.push(tile.animate({ opacity: [0, 0] }, slideEnd), tile.animate({ scale: [1, 1.14, 1] }, entering));
  }
  for (const cell of spawns) running.push(tileAt(cell).animate({ scale: [0.4, 1], opacity: [0, 1] }, entering));

  return () => {
    for (const animation of running) animation.cancel();
    for (const ghost of ghosts) ghost.remove();
  };
}
