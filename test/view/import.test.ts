import { Window } from 'happy-dom';
import { create2048 } from 'tilemerge/2048';
import { mountBoard } from 'tilemerge/view';
import { expect, test } from 'vitest';

test('the view is imported where there is no DOM, and draws in a simulated page without its globals', () => {
  expect(globalThis).not.toHaveProperty('document');
  const { document, KeyboardEvent } = new Window();
  const [game, moves] = [create2048({ size: 2 }), []];
  const board = mountBoard(document.body, game, { onMove: (move) => moves.push(move) });
  board.show(
    game.fromBoard([
      [2, 0],
      [0, 8],
    ]),
  );
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp' }));
  expect([document.body.textContent, moves]).toEqual(['28', ['up']]);
});
