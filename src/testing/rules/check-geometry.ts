import { checkedGeometry, wholeLines, type Geometry } from '../../2048/geometry/geometry';
import { cellAt } from '../../2048/rules/board';
import { show } from '../../core/validation/show';
import { asCode, holdToLaws, startRun, type Breaches, type Check, type CheckOptions } from '../laws';

/**
 * The laws of {@link checkGeometry}. A variant may deliberately break any of them.
 *
 * @since 0.3.0
 */
export type GeometryLaw = 'distinct' | 'covers-the-board' | 'reversible' | 'connected';

const CHECK: Check<GeometryLaw> = {
  call: 'checkGeometry(geometry',
  laws: {
    distinct: 'each direction moves tiles, and in another way than the others',
    'covers-the-board': 'each direction has every cell on one of its lines',
    reversible: 'each direction has an opposite, with the same lines from their other end',
    connected: 'the lines join all the cells into one board',
  },
  optional: ['distinct', 'covers-the-board', 'reversible', 'connected'],
  optionNames: [],
};

/** The cells that lines lead to from `first`. */
function joinedTo(first: number, lines: readonly (readonly number[])[]): Set<number> {
  const neighbors = new Map<number, number[]>(lines.flat().map((cell) => [cell, []]));
  for (const line of lines)
    for (const cell of line) {
      neighbors.get(cell)!.push(line[0]!);
      neighbors.get(line[0]!)!.push(cell);
    }
  const joined = new Set([first]);
  for (const cell of joined) for (const next of neighbors.get(cell)!) joined.add(next);
  return joined;
}

/**
 * Tests a geometry for 2048. It finds the slips that leave it valid, such as a forgotten cell or a line in the wrong
 * order. It looks at every line, so the seed and the number of runs make no difference.
 *
 * @param geometry - The geometry.
 * @param options - Laws to skip.
 * @throws An `Error` that names the broken law and where. `invalid-option` for a geometry that `create2048` refuses or an
 * invalid option, `limit-exceeded` past a limit.
 * @example
 * ```ts
 * import { hexagon } from 'tilemerge/2048';
 * import { checkGeometry } from 'tilemerge/testing';
 *
 * const { size, lines } = hexagon(3);
 * checkGeometry({ name: 'rows', size, lines: { left: lines.left, right: lines.right } }); // throws: "connected"
 * ```
 * @see [The laws](../../../docs/property-testing.md#checkgeometry)
 * @since 0.3.0
 */
export function checkGeometry(geometry: Geometry<string>, options: CheckOptions<GeometryLaw> = {}): void {
  const checked = checkedGeometry(geometry);
  const run = startRun(CHECK, `The geometry ${show(checked.name)}`, options);
  const names = Object.keys(checked.lines);
  const lines = wholeLines({ size: checked.size, geometry: checked });
  const cells = [...new Set(lines.flat(2))];
  const textOf = (ofDirection: number[][]): string =>
    ofDirection
      .filter(({ length }) => length > 1)
      .map(String)
      .sort()
      .join(';');
  const texts = lines.map(textOf);
  const missingFrom = (found: Set<number>): string | undefined => {
    const cell = cells.find((other) => !found.has(other));
    return cell === undefined ? undefined : asCode(cellAt(cell, checked.size));
  };

  const breaches: Breaches<GeometryLaw, number> = {
    distinct(direction) {
      const first = texts.indexOf(texts[direction]!);
      if (texts[direction] === '') return `${names[direction]} has no line of two cells or more`;
      return first < direction ? `${names[direction]} has the same lines as ${names[first]}` : null;
    },
    'covers-the-board'(direction) {
      const missing = missingFrom(new Set(lines[direction]!.flat()));
      return missing ? `${missing} is on no line of ${names[direction]}. A line may have just one cell` : null;
    },
    reversible(direction) {
      const opposite = textOf(lines[direction]!.map((line) => [...line].reverse()));
      return texts.includes(opposite) ? null : `no direction is the opposite of ${names[direction]}`;
    },
    connected(direction) {
      const missing = direction === 0 && cells.length > 0 && missingFrom(joinedTo(cells[0]!, lines.flat()));
      return missing ? `no lines lead from ${asCode(cellAt(cells[0]!, checked.size))} to ${missing}` : null;
    },
  };
  holdToLaws(run, breaches, [...names.keys()]);
}
