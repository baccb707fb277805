// Who wins Babylon from single tiles. Each argument is COLOURSxTILES, such as 4x7; without any it prints a small table.
// With --misere, whoever has no move wins.
import { createBabylon } from 'tilemerge/babylon';
import { whoWins } from 'tilemerge/search';

const misere = process.argv.includes('--misere');

function solveStart(colors: number, tilesEach: number) {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.slice(0, colors)];
  const game = createBabylon({ tiles: Object.fromEntries(letters.map((letter) => [letter, tilesEach])), misere });
  const { winner, nodes } = whoWins(game, game.start());
  return { winner: winner === 0 ? 'first' : 'second', nodes };
}

const sizes = process.argv.slice(2).filter((word) => word !== '--misere');
for (const size of sizes) {
  const [, colors = 0, tilesEach = 0] = Array.from(/^(\d+)[x×](\d+)$/i.exec(size) ?? [], Number);
  if (colors < 1 || colors > 26 || tilesEach < 1) {
    console.error(`A size is 1 to 26 colours by the tiles of each, such as 4x7, but got ${JSON.stringify(size)}.`);
    process.exit(2);
  }
  const began = performance.now();
  const { winner, nodes } = solveStart(colors, tilesEach);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(`${size}: ${winner} (${nodes} nodes, ${seconds} s, at most ${peak} MiB so far)`);
}
if (sizes.length === 0) {
  for (const colors of [2, 3, 4]) {
    const winners = [1, 2, 3, 4, 5].map((tilesEach) => solveStart(colors, tilesEach).winner);
    console.log(`${colors} colours of 1 to 5 tiles: ${winners.join(', ')}`);
  }
}
