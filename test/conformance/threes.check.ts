import { create2048, presets } from 'tilemerge/2048';
import { readJsonLines, type Comparison } from './check';

export default function* (folder: string): Iterable<Comparison> {
  const game = create2048(presets.threes);
  for (const [index, { board: before, score, ...slides }] of readJsonLines(folder, 'threes-slides.jsonl').entries()) {
    const start = game.fromBoard(before, { seed: index });
    yield { label: `board ${index + 1}, score`, actual: start.score, expected: score };
    for (const direction of ['up', 'down', 'left', 'right'] as const) {
      const expected = slides[direction];
      const entryIn = ({ board }: typeof start) =>
        board.flatMap((cells, row) =>
          cells.flatMap((tile, column) => (tile === expected.board[row][column] ? [] : [row, column])),
        );
      const entries = [...new Set(game.outcomes(start, direction).map(({ state }) => entryIn(state).join()))].filter(
        Boolean,
      );
      const label = `board ${index + 1}, ${direction}`;
      yield {
        label,
        actual: { board: game.slide(before, direction).board, entries: entries.sort() },
        expected: { board: expected.board, entries: expected.entries.map(String).sort() },
      };
      // `play` takes another path on 4×4.
      const played = entryIn(game.play(start, direction)).join();
      yield {
        label: `${label}, played`,
        actual: entries.length > 0 ? entries.includes(played) : played === '',
        expected: true,
      };
    }
  }
}
