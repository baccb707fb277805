// What a screen reader is told. Sentences count rows and columns from 1.
import type { Cell } from '../2048/rules/board';
import type { View2048 } from '../2048/rules/state';
import { addElement } from './elements';
import type { Events } from './events';

const placeOf = ({ row, column }: Cell): string => `in row ${row + 1}, column ${column + 1}`;

export function describeEvents({ slides, merges, changes, spawns, removed }: Events, direction?: string): string[] {
  const moved = direction ? [`Moved ${direction}.`] : slides.map(({ value, to }) => `Now ${value} ${placeOf(to)}.`);
  return [
    ...(slides.length > 0 ? moved : []),
    ...(merges.length > 0 ? [`Made ${merges.map(({ value }) => value).join(', ')}.`] : []),
    ...(removed ? [{ ...removed, from: removed.value, to: 0 }] : changes).map(
      ({ from, to, ...cell }) => `${to ? `Now ${to}` : `Removed ${from}`} ${placeOf(cell)}.`,
    ),
    ...spawns.map((tile) => `New ${tile.value} ${placeOf(tile)}.`),
  ];
}

export function describeState({ score, over, won, movesLeft }: View2048, next: readonly number[] | null): string[] {
  return [
    `Score ${score}.`,
    won ? 'Won.' : '',
    over ? 'Game over.' : '',
    !over && movesLeft ? `Moves left: ${movesLeft}.` : '',
    !over && next ? `Next tile ${next.join(' or ')}.` : '',
  ].filter(Boolean);
}

/** Gives the function that speaks. Each text is a new element, so that even the same words are read again. */
export function addLiveRegion(root: HTMLElement): (text: string) => void {
  const unseen = 'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';
  const region = addElement(root, unseen, { role: 'status', 'aria-live': 'polite' });
  return (text) => {
    region.replaceChildren();
    addElement(region, '').textContent = text;
  };
}
