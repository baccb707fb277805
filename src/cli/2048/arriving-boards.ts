// Boards from a program that waits for each answer before it sends the next.
import type { Readable } from 'node:stream';
import { isCaption } from '../../2048/notation/captions';
import { plainText } from '../../2048/notation/rows';
import type { Source } from '../files/input';
import { isSave, joined, partsOf } from '../files/text';
import { boardsIn, isWholeBoard, type Notation } from './board-sources';

const NAME = 'standard input';

/** How many more brackets a line opens than it closes. */
function openedBy(line: string): number {
  return line.split(/[[{]/).length - line.split(/[\]}]/).length;
}

/**
 * Gives the boards so far whenever the input stops at the end of a line that holds a whole board or save. If
 * `awaitsNext`, a board may have its next tile in the line below, so only a save counts as whole.
 */
export async function* arrivingBoards(
  stdin: Readable,
  notation: Notation,
  awaitsNext: boolean,
): AsyncGenerator<Source[]> {
  const arrived: Source[] = [];
  /** The lines that have not been read as boards yet, and the start of the line after them. */
  let [pending, unfinished] = ['', ''];
  let [lines, linesRead, brackets, endsWithBoard] = [0, 0, 0, false];

  function readPending(): void {
    const sources = pending.trim() === '' ? [] : boardsIn({ text: pending, name: NAME }, notation, linesRead);
    for (const source of sources) arrived.push(source);
    [pending, linesRead, endsWithBoard] = ['', lines, false];
  }

  function addLine(line: string): void {
    const opened = openedBy(line);
    const isOwnSave = brackets === 0 && opened === 0 && isSave(line);
    if (isOwnSave) readPending();
    pending = joined(NAME, pending, `${line}\n`);
    lines++;
    brackets += opened;
    const text = plainText(line);
    if (isOwnSave) readPending();
    else if (text.trim() !== '') endsWithBoard = !awaitsNext && !isCaption(text) && isWholeBoard(text, notation);
  }

  for await (const part of partsOf(NAME, () => stdin)) {
    const [first, ...others] = part.split('\n');
    unfinished = joined(NAME, unfinished, first!);
    for (const next of others) {
      addLine(unfinished);
      unfinished = next;
    }
    if (unfinished !== '' || brackets !== 0) continue;
    if (endsWithBoard) readPending();
    if (pending.trim() === '' && arrived.length > 0) yield arrived.splice(0);
  }
  if (unfinished !== '') addLine(unfinished);
  readPending();
  if (arrived.length > 0) yield arrived;
}
