import { create2048, cube, hexagon } from 'tilemerge/2048';
import { readJsonLines, type Comparison } from './check';
import { compareSlide } from './slides';

export default function* (folder: string): Iterable<Comparison> {
  for (const [index, { geometry, side, board, ...slides }] of readJsonLines(
    folder,
    'geometry-slides.jsonl',
  ).entries()) {
    const game = create2048<string>({ geometry: { hexagon, cube }[geometry](side) });
    const label = `board ${index + 1}`;
    yield { label, actual: [...game.directions].sort(), expected: Object.keys(slides).sort() };
    for (const direction of game.directions) yield* compareSlide(label, game, board, direction, slides[direction]);
  }
}
