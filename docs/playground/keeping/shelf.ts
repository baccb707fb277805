import { randomSeed } from 'tilemerge';
import { byId, element, onSingleClick } from '../dom';
import { keyOf, keysUnder, readFields, write } from './storage';

interface Entry {
  readonly summary: string;
  readonly save: string;
  readonly time: number;
}

const CAPACITY = 20;

/** The "Earlier games" of one game. Each has a storage key of its own, so two tabs cannot write over each other. */
export class Shelf {
  private readonly prefix: string;
  /** What the storage would not take. It lasts as long as the page. */
  private readonly unstored = new Map<string, Entry>();

  constructor(
    private readonly name: string,
    private readonly onOpen: (key: string) => void,
  ) {
    this.prefix = keyOf(name, 'earlier');
    byId(`earlier-${name}`).append(element('ul', ''), element('p', 'note', `The latest ${CAPACITY} are kept.`));
  }

  newKey(): string {
    return `${this.prefix}.${randomSeed().slice(0, 12)}`;
  }

  get(key: string): Entry | undefined {
    if (this.unstored.has(key)) return this.unstored.get(key);
    const { summary, save, time } = readFields(key);
    const isEntry = typeof summary === 'string' && typeof save === 'string' && typeof time === 'number';
    return isEntry ? { summary, save, time } : undefined;
  }

  /** Tells whether the storage took it. */
  put(key: string, summary: string, save: string): boolean {
    const entry = { summary, save, time: Date.now() };
    const stored = write(key, JSON.stringify(entry));
    if (stored) this.unstored.delete(key);
    else this.unstored.set(key, entry);
    return stored;
  }

  remove(key: string): void {
    this.unstored.delete(key);
    write(key, null);
  }

  /** Forgets the oldest games beyond its capacity, and lists the others but for the one on show. */
  refresh(onShow?: string): void {
    const entries = [...new Set([...keysUnder(this.prefix), ...this.unstored.keys()])]
      .flatMap((key) => {
        const entry = key !== onShow && this.get(key);
        return entry ? [{ key, ...entry }] : [];
      })
      .sort((a, b) => b.time - a.time);
    for (const { key } of entries.splice(CAPACITY)) this.remove(key);
    const items = entries.map(({ key, summary, time }) => {
      const when = new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
      const button = element('button', '', summary, ' ', element('small', '', when));
      onSingleClick(button, () => this.onOpen(key));
      return element('li', '', button);
    });
    const list = byId(`earlier-${this.name}`);
    list.hidden = items.length === 0;
    list.querySelector('ul')!.replaceChildren(...items);
  }
}
