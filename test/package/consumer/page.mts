// Compiled with the DOM's types, never run: the view infers a game's directions, and takes every kind of step.
import { decodeReplay, encodeReplay, withHistory } from 'tilemerge';
import { create2048, hexagon, withPowerUps, type Direction, type HexagonDirection } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { mountBoard } from 'tilemerge/view';

const game = withPowerUps(create2048({ geometry: hexagon(3) }), { remove: 1 });
const undoable = withHistory(game);
const step = undoable.step(undoable.start(game.start()), 'up-left');
const board = mountBoard(document.body, game, { onMove: (move) => (move satisfies HexagonDirection).length });
board.show(step.state.present, step);
board.show(game.start(), game.slide(game.start().board, 'left'));
// @ts-expect-error a hexagon has other directions
mountBoard(document.body, game, { onMove: (move: Direction) => move });
// @ts-expect-error it is no game of 2048
mountBoard(document.body, createBabylon());

const code = encodeReplay(game, { seed: 1, ...undoable.toReplay(step.state) });
decodeReplay(game, code).state.powerUps.remove satisfies number;
encodeReplay(createBabylon(), { seed: 0, moves: [{ from: 0, onto: 1 }] });
// @ts-expect-error it is no direction of a hexagon
encodeReplay(game, { seed: 1, moves: ['up'] });
