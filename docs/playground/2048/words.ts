// What the page says about a game. Sentences count rows and columns from 1; only the code behind the board counts from 0.
import type { Cell } from 'tilemerge/2048';
import { count } from '../dom';
import type { Events, Session } from './session';
import { POWER_UPS, PRESETS, type Move } from './setup';

export const describeCell = ({ row, column }: Cell): string => `row ${row + 1}, column ${column + 1}`;

export function goal({ setup, game, history }: Session): string {
  const { size, walls = [], target } = game.options;
  const hasRoom = size.rows * size.columns - walls.length >= PRESETS[setup.preset].cellsForTarget;
  return hasRoom && !history.present.keepPlaying ? `Reach ${target}.` : 'Aim high.';
}

export function howToPlay({ setup }: Session): string {
  const walls = setup.walls === 'none' ? '' : ' No tile enters or crosses a wall.';
  const powerUps = setup.powerups ? ' Remove (X) takes a tile away, and Swap (C) lets two change places.' : '';
  return PRESETS[setup.preset].rules + walls + powerUps;
}

/** What the board says when no move is possible. */
export function ending({ game, history }: Session): string {
  const { over, won, keepPlaying } = history.present;
  if (!over) return '';
  return won && !keepPlaying ? `You reached ${game.options.target}!` : 'No moves left.';
}

export function prompt(session: Session): string {
  const { game, history } = session;
  const canSlide = (['up', 'down', 'left', 'right'] as const).some((way) => !game.whyIllegal(history.present, way));
  return ending(session) || (canSlide ? 'Swipe, or use the arrow keys.' : 'Nothing slides. Use a power-up.');
}

export function whyNoUndo({ game, replay }: Session): string {
  const isFirstDeal = replay.start.spawnCount === game.options.startTiles;
  return isFirstDeal ? 'Nothing to undo.' : 'The moves before this position were not kept.';
}

/** As an instruction, such as "move left". */
export function describeMove(move: Move): string {
  if (typeof move === 'string') return `move ${move}`;
  if (move.type === 'remove') return `remove the tile in ${describeCell(move.cell)}`;
  return `swap ${move.cells.map(describeCell).join(' with ')}`;
}

export function describeStep(move: Move, { merges, spawn, removed, slides }: Events): string {
  if (removed) return `Removed ${removed.value}.`;
  if (typeof move !== 'string') return `Swapped ${slides.map(({ value }) => value).join(' and ')}.`;
  const made = merges.length > 0 ? ` Made ${merges.map(({ value }) => value).join(', ')}.` : '';
  return `Moved ${move}.${made}${spawn ? ` New ${spawn.value} in ${describeCell(spawn)}.` : ''}`;
}

export function describeNext({ game, history }: Session): string {
  const next = game.upcoming(history.present);
  return next && !history.present.over ? `Next tile ${next.join(' or ')}.` : '';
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
  const { size, walls } = game.options;
  const options = [
    `...presets.${setup.preset}`,
    `size: ${asCode(size)}`,
    ...(walls ? [`walls: ${asCode(walls)}`] : []),
  ];
  const made = `create2048({\n${options.map((option) => `  ${option},\n`).join('')}})`;
  return `const game = ${setup.powerups ? `withPowerUps(${made}, ${asCode(POWER_UPS)})` : made}`;
}

export function traceStep(move: Move, { slides, merges, gained, spawn }: Events): string {
  const events = `${count(slides.length, 'slide')}, ${count(merges.length, 'merge')}, gained ${gained}`;
  const tile = spawn && `${spawn.value} at board[${spawn.row}][${spawn.column}]`;
  return `undoable.step(history, ${asCode(move)})\n// ${events}\n// spawn: ${tile}`;
}
