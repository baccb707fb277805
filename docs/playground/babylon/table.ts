import type { BabylonMove, BabylonState, Stack } from 'tilemerge/babylon';
import { byId, element, onSingleClick } from '../dom';

/** What is written under a stack, and how the stack is drawn. */
export interface Mark {
  readonly role: 'idle' | 'lifted' | 'target' | 'blocked';
  readonly label?: string;
  readonly verdict?: 'winning' | 'losing';
}

const COLOR_NAMES: Record<string, string> = { Y: 'yellow', W: 'white', G: 'green', B: 'blue', R: 'red' };
const GOLDEN_ANGLE = 137.5;

export function describeStack({ height, topColor }: Stack): string {
  return `${COLOR_NAMES[topColor] ?? topColor} on top, height ${height}`;
}

function drawTile(color: string): HTMLElement {
  const tile = element('span', 'brick', color);
  tile.dataset.color = color;
  tile.style.setProperty('--hue', String(color.charCodeAt(0) * GOLDEN_ANGLE));
  return tile;
}

/** Draws the stacks tile by tile, each as a button. */
export class TableView {
  private buttons: HTMLElement[] = [];

  constructor(private readonly onPick: (index: number) => void) {}

  /** Given the move that led to `state`, the tiles fly to their new places. */
  draw({ stacks }: BabylonState, move?: BabylonMove): void {
    const before = this.buttons.map((button) => bricksOf(button).map((brick) => brick.getBoundingClientRect()));
    let focused = this.focused();
    if (move) {
      before[move.onto]!.push(...before[move.from]!);
      before.splice(move.from, 1);
      if (focused === move.from) focused = move.onto;
      if (focused > move.from) focused--;
    }

    this.buttons = stacks.map((stack, index) => {
      const pile = element('span', 'pile', ...stack.tiles.map(drawTile));
      const button = element(
        'button',
        'stack',
        pile,
        element('span', 'height', String(stack.height)),
        element('span', 'label'),
      );
      button.dataset.name = `Stack ${index + 1}: ${describeStack(stack)}`;
      onSingleClick(button, () => this.onPick(index));
      return button;
    });
    byId('stacks').replaceChildren(...this.buttons);
    if (focused >= 0) this.buttons[Math.min(focused, stacks.length - 1)]!.focus({ preventScroll: true });
    if (move && !matchMedia('(prefers-reduced-motion: reduce)').matches) this.flyFrom(before);
  }

  mark(markOf: (index: number) => Mark): void {
    this.buttons.forEach((button, index) => {
      const { role, label = '', verdict = '' } = markOf(index);
      Object.assign(button.dataset, { role, verdict });
      button.querySelector('.label')!.textContent = label;
      button.ariaPressed = String(role === 'lifted');
      const legality = { idle: '', lifted: '', target: 'legal target', blocked: 'not a legal target' }[role];
      button.ariaLabel = [button.dataset.name, legality, verdict && label].filter(Boolean).join(', ');
    });
  }

  /** Moves the keyboard's focus along the stacks, or onto the first. */
  moveFocus(by: number): void {
    const focused = this.focused();
    this.buttons.at(focused < 0 ? 0 : (focused + by) % this.buttons.length)!.focus();
  }

  /** Moves the focus to the nearest stack in the row below, or for -1 above. */
  changeRow(by: 1 | -1): void {
    const from = this.buttons[this.focused()];
    if (!from) return this.moveFocus(0);
    const ahead = ({ offsetTop }: HTMLElement) => (offsetTop - from.offsetTop) * by;
    const aside = ({ offsetLeft }: HTMLElement) => Math.abs(offsetLeft - from.offsetLeft);
    const beyond = this.buttons.filter((button) => ahead(button) > 0);
    beyond.sort((a, b) => ahead(a) - ahead(b) || aside(a) - aside(b))[0]?.focus();
  }

  focusFirst(): void {
    this.buttons[0]!.focus({ preventScroll: true });
  }

  private focused(): number {
    return this.buttons.indexOf(document.activeElement as HTMLElement);
  }

  private flyFrom(before: DOMRect[][]): void {
    this.buttons.forEach((button, index) => {
      bricksOf(button).forEach((brick, level) => {
        const [from, to] = [before[index]![level]!, brick.getBoundingClientRect()];
        const translate = [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'];
        brick.animate({ translate }, { duration: 320, easing: 'ease-in-out' });
      });
    });
  }
}

function bricksOf(button: HTMLElement): Element[] {
  return [...button.querySelectorAll('.brick')];
}
