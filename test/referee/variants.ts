// A referee for every variant of both games.
import { createBabylon, sameHeightOrColor } from 'tilemerge/babylon';
import { catalog, duelOf, gameOf } from '../2048/variants/catalog';
import { refereed } from './matches';

const repaint = {
  ...sameHeightOrColor,
  name: 'repaint',
  combine: (upper, lower) => Array(upper.height + lower.height).fill(upper.topColor),
};

export const variantTables = Object.fromEntries([
  ...catalog.flatMap((variant) => [
    [variant.name, refereed(gameOf(variant), ['ann'])],
    [`${variant.name}, as a duel`, refereed(duelOf(variant), ['ann', 'bob'])],
  ]),
  ['misère Babylon', refereed(createBabylon({ misere: true }), ['ann', 'bob'])],
  ['Babylon with repainted stacks', refereed(createBabylon({ mergeRule: repaint }), ['ann', 'bob'])],
]);
