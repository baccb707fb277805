// What the page says about a game. Sentences count rows and columns from 1; only the code behind the board counts from 0.
import type { Cell, Step } from 'tilemerge/2048';
import { count, formatNumber } from '../dom';
import type { Session } from './session';
import { GOAL_POINTS, POWER_UPS, PRESETS, type Move } from './setup';
import { readBoard } from './shapes';

export const describeCell = ({ row, column }: Cell): string => `row ${row + 1}, column ${column + 1}`;

export function goal({ setup, game, history }: Session): string {
  const { size, walls = [], target, maxMoves } = game.options;
  if (history.present.keepPlaying) return 'Aim high.';
  if (setup.aim === 'score') return `Score ${formatNumber(GOAL_POINTS)}.`;
  const hasRoom = size.rows * size.columns - walls.length >= PRESETS[setup.preset].cellsForTarget;
  return hasRoom && !maxMoves ? `Reach ${target}.` : 'Aim high.';
}

export function howToPlay({ setup }: Session): string {
  const walls = setup.walls === 'none' ? '' : ' No tile enters or crosses a wall.';
  const powerUps =
    setup.powerups === 'yes' ? ' Remove (X) takes a tile away, and Swap (V) lets two change places.' : '';
  const combo =
    setup.effect === 'combo' ? ' Two merges in one move clear the smallest tiles, unless the move made one.' : '';
  const { shape } = readBoard(setup.size);
  const layers = ' The layers lie side by side, with the front one on the left.';
  const directions = shape === 'cube' ? layers : shape ? ' Q, E, Z and C move along the diagonals.' : '';
  return PRESETS[setup.preset].rules + directions + walls + combo + powerUps;
}

/** What the board says when no move is possible. */
export function ending({ setup, game, history }: Session): string {
  const { over, won, keepPlaying } = history.present;
  if (!over) return '';
  if (!won || keepPlaying) return 'No moves left.';
  return setup.aim === 'score' ? `You scored ${formatNumber(GOAL_POINTS)}!` : `You reached ${game.options.target}!`;
}

export function canSlide({ game, history }: Session): boolean {
  return game.directions.some((direction) => !game.whyIllegal(history.present, direction));
}

export function prompt(session: Session): string {
  const how = session.game.options.geometry ? 'Swipe, or use the keys and buttons.' : 'Swipe, or use the arrow keys.';
  return ending(session) || (canSlide(session) ? how : 'Nothing slides. Use a power-up.');
}

export function whyNoUndo({ game, history }: Session): string {
  const isFirstDeal = history.present.spawnCount === game.options.startTiles;
  return isFirstDeal ? 'Nothing to undo.' : 'The moves before this position were not kept.';
}

/** As an instruction, such as "move left". */
export function describeMove(move: Move): string {
  if (typeof move === 'string') return `move ${move}`;
  if (move.type === 'remove') return `remove the tile in ${describeCell(move.cell)}`;
  return `swap ${move.cells.map(describeCell).join(' with ')}`;
}

/** Plain data as it would be written in source code. */
export function asCode(value: unknown): string {
  return JSON.stringify(value)
    .replace(/"(\w+)":/g, '$1: ')
    .replace(/[,{]/g, '$& ')
    .replaceAll('}', ' }')
    .replaceAll('"', "'");
}

export function traceSetup({ setup, game }: Session): string {
  const { walls, spawnsPerMove, maxMoves } = game.options;
  const options = [
    `...presets.${setup.preset}`,
    readBoard(setup.size).code,
    setup.walls !== 'none' && `walls: ${asCode(walls)}`,
    setup.spawns !== '1' && `spawnsPerMove: ${spawnsPerMove}`,
    maxMoves && `maxMoves: ${maxMoves}`,
    setup.aim === 'score' && `target: undefined, goal: scoreGoal(${GOAL_POINTS})`,
    setup.effect !== 'none' && `effectRule: ${setup.effect}`,
  ].filter(Boolean);
  const made = `create2048({\n${options.map((option) => `  ${option},\n`).join('')}})`;
  return `const game = ${setup.powerups === 'yes' ? `withPowerUps(${made}, ${asCode(POWER_UPS)})` : made}`;
}

export function traceStep(move: Move, { slides, merges, gained, spawns }: Step<unknown>): string {
  const events = `${count(slides.length, 'slide')}, ${count(merges.length, 'merge')}, gained ${gained}`;
  const tiles = spawns.map(({ value, row, column }) => `${value} at board[${row}][${column}]`);
  return `undoable.step(history, ${asCode(move)})\n// ${events}\n// spawns: ${tiles.join(', ') || 'none'}`;
}
