import type { Comparison } from './check';

/** Compares `slide` with a reference answer, and `play` too, which takes another path. */
export function* compareSlide(name: string, game, before, direction: string, answer): Iterable<Comparison> {
  const { board, gained, moved } = game.slide(before, direction);
  const label = `${name}, ${direction}`;
  yield { label, actual: { board, gained, moved }, expected: answer };

  const played = game.play(game.keepPlaying(game.fromBoard(before)), direction);
  const expected = answer.board.flat();
  const spawns = played.board.flat().filter((tile, cell) => tile !== expected[cell] && expected[cell] === 0).length;
  const kept = played.board.flat().map((tile, cell) => (expected[cell] === 0 ? 0 : tile));
  yield {
    label: `${label}, played`,
    actual: { kept, spawns, score: played.score },
    expected: { kept: expected, spawns: Number(answer.moved), score: answer.gained },
  };
}
