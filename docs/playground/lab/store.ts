import { keysUnder, read, write } from '../keeping/storage';

const AREA = 'tilemerge.lab';
const PREFIX = `${AREA}.`;

/** Text in `localStorage`. What cannot be written there is remembered for as long as the page is open. */
export class Store {
  private readonly unsaved = new Map<string, string | null>();

  constructor(private readonly onUnavailable: () => void) {}

  get(key: string): string | null {
    const text = this.unsaved.get(key);
    return text === undefined ? read(PREFIX + key) : text;
  }

  /** `null` removes the key. */
  set(key: string, text: string | null): void {
    if (write(PREFIX + key, text)) {
      this.unsaved.delete(key);
    } else {
      if (this.unsaved.size === 0) this.onUnavailable();
      this.unsaved.set(key, text);
    }
  }

  keys(): string[] {
    const stored = keysUnder(AREA).map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.unsaved.keys()])].filter((key) => this.get(key) !== null);
  }

  /** Tells of what another tab writes. */
  onChange(listener: (key: string) => void): void {
    addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
  }
}
