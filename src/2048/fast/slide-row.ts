import { forEachStretch } from '../rules/geometry';
import type { Ruleset } from '../rules/ruleset';
import type { SlidLine } from '../rules/slide-line';

/** Slides a whole row towards its first cell. A cache knows a row by its cells alone, so its walls are among them. */
export function slideRow(rules: Ruleset, row: readonly number[]): Pick<SlidLine, 'tiles' | 'gained'> {
  const tiles = row.slice();
  let gained = 0;
  forEachStretch(row, (start, end) => {
    const slid = rules.slideLine(row.slice(start, end));
    tiles.splice(start, end - start, ...slid.tiles);
    gained += slid.gained;
  });
  return { tiles, gained };
}
