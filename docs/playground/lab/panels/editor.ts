import { byId, element } from '../../dom';
import type { Fault } from '../worker/faults';

/** A plain text area, so Tab leaves it. An unseen copy of the text behind it gives it its height and line numbers. */
export class Editor {
  private readonly field = byId<HTMLTextAreaElement>('code');

  constructor({ onEdit, onRun }: { onEdit(code: string): void; onRun(): void }) {
    this.field.addEventListener('input', () => {
      this.numberLines();
      onEdit(this.code);
    });
    this.field.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      if (event.ctrlKey || event.metaKey) onRun();
      else if (!this.startIndentedLine()) return;
      event.preventDefault();
    });
  }

  get code(): string {
    return this.field.value;
  }

  set code(code: string) {
    this.field.value = code;
    this.numberLines();
  }

  /** A fault as a paragraph. Its line, if the code has it, becomes a button that leads there. */
  describe({ message, line }: Fault, ...more: string[]): HTMLElement {
    const text = element('p', 'fault', /[.?!…]$/.test(message) ? message : `${message}.`);
    if (line && line <= this.code.split('\n').length) {
      const button = element('button', 'line', `Line ${line}`);
      button.addEventListener('click', () => this.select(line));
      text.prepend(button, ' ');
    }
    text.append(...more.map((sentence) => ` ${sentence}`));
    return text;
  }

  selectAll(): void {
    this.field.focus();
    this.field.select();
  }

  scrollToTop(): void {
    byId('editor').scrollTop = 0;
  }

  markLine(line?: number): void {
    for (const [index, row] of [...byId('lines').children].entries())
      row.classList.toggle('marked', index + 1 === line);
  }

  private select(line: number): void {
    const lines = this.code.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(end - (lines[line - 1]?.trimStart().length ?? 0), end);
    byId('lines').children[line - 1]?.scrollIntoView({ block: 'center' });
  }

  private numberLines(): void {
    const rows = document.createDocumentFragment();
    for (const line of this.code.split('\n')) rows.append(element('div', '', line || ' '));
    byId('lines').replaceChildren(rows);
  }

  private startIndentedLine(): boolean {
    const line = this.code.slice(0, this.field.selectionStart).split('\n').at(-1)!;
    const indent = /^\s*/.exec(line)![0] + (/[{([]$/.test(line) ? '  ' : '');
    // This is the only way to insert text that keeps the browser's undo.
    return document.execCommand('insertText', false, `\n${indent}`);
  }
}
