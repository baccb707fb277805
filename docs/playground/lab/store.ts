const PREFIX = 'tilemerge.lab.';

/** Text in `localStorage`. What cannot be written there is remembered for as long as the page is open. */
export class Store {
  private readonly unsaved = new Map<string, string | null>();

  constructor(private readonly onUnavailable: () => void) {}

  get(key: string): string | null {
    if (this.unsaved.has(key)) return this.unsaved.get(key)!;
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** `null` removes the key. */
  set(key: string, text: string | null): void {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      this.unsaved.delete(key);
    } catch {
      if (this.unsaved.size === 0) this.onUnavailable();
      this.unsaved.set(key, text);
    }
  }

  keys(): string[] {
    const keys = new Set(this.unsaved.keys());
    try {
      for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    } catch {
      // Then the unsaved keys are all that there are.
    }
    return [...keys].filter((key) => this.get(key) !== null);
  }

  /** Tells of what another tab writes. */
  onChange(listener: (key: string) => void): void {
    addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
  }
}
