import type { Board, Cell, PowerUp } from 'tilemerge/2048';
import { byId, element, onSingleClick, type Keys } from '../../dom';
import { cellElement } from '../stage';
import { describeCell } from '../words';

interface Host {
  play(move: PowerUp): void;
  tell(status?: string): void;
}

const ARROW_STEPS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] } as const;
const { arrowup: w, arrowleft: a, arrowdown: s, arrowright: d } = ARROW_STEPS;
const STEPS = { ...ARROW_STEPS, w, a, s, d };

/** Lets the player pick the tiles for a power-up, with a button laid over each tile. */
export class Picker {
  type: PowerUp['type'] | null = null;
  private board: Board = [];
  private first: Cell | null = null;
  private buttons: (HTMLElement | null)[][] = [];

  constructor(private readonly host: Host) {}

  readonly keys: Keys = {
    ...Object.fromEntries(
      Object.entries(STEPS).map(([key, [down, right]]) => [key, () => this.moveFocus(down, right)]),
    ),
    escape: () => {
      this.close();
      this.host.tell();
    },
  };

  open(type: PowerUp['type'], board: Board): void {
    Object.assign(this, { type, board, first: null });
    this.buttons = board.map((values, row) =>
      values.map((value, column) => (value > 0 ? this.buttonFor({ row, column }, value) : null)),
    );
    byId('picker').replaceChildren(...this.buttons.flat().filter((button) => button !== null));
    byId('picker').hidden = false;
    byId(type).ariaPressed = 'true';
    this.buttons.flat().find(Boolean)?.focus({ preventScroll: true });
    this.host.tell(type === 'remove' ? 'Pick a tile to remove.' : 'Pick two tiles to swap.');
  }

  close(): void {
    if (!this.type) return;
    if (byId('picker').contains(document.activeElement)) byId('board').focus({ preventScroll: true });
    byId('picker').hidden = true;
    byId(this.type).ariaPressed = 'false';
    this.type = null;
  }

  private buttonFor(cell: Cell, value: number): HTMLElement {
    const button = Object.assign(element('button', ''), { ariaLabel: `${value} in ${describeCell(cell)}` });
    const { left, top, width, height } = cellElement(cell).style;
    Object.assign(button.style, { left, top, width, height });
    onSingleClick(button, () => this.pick(cell, button));
    return button;
  }

  private pick(cell: Cell, button: HTMLElement): void {
    const { first } = this;
    if (this.type === 'remove') return this.host.play({ type: 'remove', cell });
    if (!first || first === cell) {
      this.first = first ? null : cell;
      button.ariaPressed = String(!first);
      return this.host.tell(first ? 'Pick two tiles to swap.' : 'Pick the other tile.');
    }
    const valueAt = ({ row, column }: Cell) => this.board[row]![column];
    if (valueAt(first) === valueAt(cell)) this.host.tell('Those two are equal. Pick another.');
    else this.host.play({ type: 'swap', cells: [first, cell] });
  }

  /** Goes to the nearest tile on that side, in the same line if there is one, so that every tile can be reached. */
  private moveFocus(down: number, right: number): void {
    const tiles = this.buttons.flatMap((line, row) =>
      line.flatMap((button, column) => (button ? [{ button, row, column }] : [])),
    );
    const from = tiles.find(({ button }) => button === document.activeElement);
    if (!from) return tiles[0]?.button.focus();
    const ahead = ({ row, column }: Cell) => (row - from.row) * down + (column - from.column) * right;
    const aside = ({ row, column }: Cell) => Math.abs((row - from.row) * right + (column - from.column) * down);
    const [nearest] = tiles
      .filter((tile) => ahead(tile) > 0)
      .sort((a, b) => aside(a) - aside(b) || ahead(a) - ahead(b));
    nearest?.button.focus();
  }
}
