import { create2048 } from 'tilemerge/2048';
import { readJsonLines, type Comparison } from './check';
import { compareSlide } from './slides';

export default function* (folder: string): Iterable<Comparison> {
  for (const [index, { board, ...slides }] of readJsonLines(folder, '2048-slides.jsonl').entries()) {
    const game = create2048({ size: board.length });
    for (const direction of ['up', 'down', 'left', 'right'])
      yield* compareSlide(`board ${index + 1}`, game, board, direction, slides[direction]);
  }
}
