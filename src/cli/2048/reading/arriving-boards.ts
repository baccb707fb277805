// Boards from a program that waits for each answer before it sends the next.
import type { Readable } from 'node:stream';
import { isCaption } from '../../../2048/notation/captions';
import { plainText } from '../../../2048/notation/rows';
import type { Source } from '../../files/input';
import { isSave, joined, partsOf } from '../../files/text';
import type { Notation } from './board-sources';
import { boardsIn, isFiller, isWholeBoard, isWholeSave, openedBy } from './split-boards';

const NAME = 'standard input';

/**
 * Gives the boards so far whenever the input stops, and its last full line holds a whole board or save. If
 * `awaitsNext`, a board may have its next tile in the line below, so only a save counts as whole. `check` throws for
 * the text of a wrong board.
 */
export async function* arrivingBoards(
  stdin: Readable,
  notation: Notation,
  awaitsNext: boolean,
  check: (source: Source) => unknown,
): AsyncGenerator<Source[]> {
  const arrived: Source[] = [];
  let last: Source | undefined;
  /** The lines that have not been read as boards yet, and the start of the line after them. */
  let [pending, unfinished] = ['', ''];
  let [lines, linesRead] = [0, 0];
  /** Of the pending lines: how many are neither blank nor a caption, the open brackets, and how the last one ends. */
  let [rows, brackets, endsWithBoard] = [0, 0, false];

  function readPending(): void {
    const sources = pending.trim() === '' ? [] : boardsIn({ text: pending, name: NAME }, notation, linesRead);
    for (last of sources) arrived.push(last);
    [pending, linesRead, rows, brackets, endsWithBoard] = ['', lines, 0, 0, false];
  }

  function addLine(given: string): void {
    const plain = plainText(given);
    const [line, text] = isFiller(plain, notation) ? ['', ''] : [given, plain];
    pending = joined(NAME, pending, `${line}\n`);
    lines++;
    if (isWholeSave(line, brackets)) return readPending();
    brackets += openedBy(line);
    if (text.trim() === '') return;
    // A line may hold several that end in a carriage return alone.
    const isRow = /\r./.test(text) || isSave(line) || !isCaption(text);
    rows += Number(isRow);
    endsWithBoard = isRow && isWholeBoard(text, notation);
  }

  for await (const part of partsOf(NAME, () => stdin)) {
    const [first, ...others] = part.split('\n');
    unfinished = joined(NAME, unfinished, first!);
    for (const next of others) {
      addLine(unfinished);
      unfinished = next;
    }
    // After a board on one line, a lone line that is none is a wrong board, whose sender waits in vain for an answer.
    const isWhole = endsWithBoard && brackets === 0;
    if (isWhole ? !awaitsNext : last && rows === 1 && unfinished === '') readPending();
    if (pending.trim() === '' && arrived.length > 0) yield arrived.splice(0);
  }
  if (unfinished !== '') addLine(unfinished);
  // Captions at the end belong to the last board, which may have been answered.
  if (!last || rows > 0) readPending();
  else if (!isSave(last.text)) check({ ...last, text: last.text + pending });
  if (arrived.length > 0) yield arrived;
}
