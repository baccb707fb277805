import type { State2048 } from 'tilemerge/2048';
import { isDrawable, shapeOf } from './boards';
import type { Store } from './store';

/** The text of each file in `examples`, by its name. */
declare const EXAMPLE_SOURCES: Record<string, string>;

/** The names are keys in the reader's storage, so they must not change. */
export const EXAMPLES = [
  { name: 'Equal tiles', about: 'a merge rule', file: 'equal-tiles.ts' },
  { name: 'Fibonacci', about: 'a merge rule', file: 'fibonacci.ts' },
  { name: 'Lopsided', about: 'a merge rule with a bug', file: 'lopsided.ts' },
  { name: 'Chains', about: 'a slide rule', file: 'chains.ts' },
  { name: 'Boulders', about: 'a slide rule that breaks a law', file: 'boulders.ts' },
] as const;

const CODE = 'code.';
const GAMES = 'games.';

/**
 * The examples and the reader's own rules, each with its game. An example never changes: the first edit makes a copy of
 * it, so neither choosing an example nor editing one can write over the reader's code.
 */
export class Drafts {
  private chosen: string;

  constructor(private readonly store: Store) {
    const name = store.get('chosen');
    this.chosen = name !== null && this.codeOf(name) !== null ? name : EXAMPLES[0].name;
  }

  get name(): string {
    return this.chosen;
  }

  get code(): string | null {
    return this.codeOf(this.chosen);
  }

  get isExample(): boolean {
    return EXAMPLES.some(({ name }) => name === this.chosen);
  }

  ownNames(): string[] {
    const keys = this.store.keys().filter((key) => key.startsWith(CODE));
    return keys.map((key) => key.slice(CODE.length)).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  }

  choose(name: string): void {
    this.chosen = name;
    this.store.set('chosen', name);
  }

  edit(code: string): void {
    if (this.isExample) this.add(this.chosen, code, this.store.get(GAMES + this.chosen));
    else this.store.set(CODE + this.chosen, code);
  }

  /** Deletes the chosen rule, and gives a function that brings it back. */
  remove(): () => void {
    const { name, code } = this;
    const games = this.store.get(GAMES + name);
    for (const kind of [CODE, GAMES]) this.store.set(kind + name, null);
    this.choose(EXAMPLES[0].name);
    return () => this.add(name.split(',')[0]!, code ?? '', games);
  }

  /** The latest game first. There is one for each shape of board, so that trying another size loses no game. */
  games(): State2048[] {
    try {
      return (JSON.parse(this.store.get(GAMES + this.chosen) ?? '[]') as unknown[]).filter(isDrawable);
    } catch {
      return [];
    }
  }

  keepGame(state: State2048): void {
    const others = this.games().filter(({ board }) => shapeOf(board) !== shapeOf(state.board));
    this.store.set(GAMES + this.chosen, JSON.stringify([state, ...others]));
  }

  /** Tells when another tab has changed the reader's rules, and whether it changed the chosen one. */
  onChange(listener: (isChosen: boolean) => void): void {
    this.store.onChange((key) => key.startsWith(CODE) && listener(key === CODE + this.chosen));
  }

  /** Tells when another tab has changed the chosen rule's game. */
  onGameChange(listener: () => void): void {
    this.store.onChange((key) => key === GAMES + this.chosen && listener());
  }

  private add(example: string, code: string, games: string | null): void {
    const nameOf = (number: number): string => `${example}, my version ${number}`;
    let number = 1;
    while (this.codeOf(nameOf(number)) !== null) number++;
    this.store.set(CODE + nameOf(number), code);
    this.store.set(GAMES + nameOf(number), games);
    this.choose(nameOf(number));
  }

  private codeOf(name: string): string | null {
    const example = EXAMPLES.find((other) => other.name === name);
    return example ? EXAMPLE_SOURCES[example.file]! : this.store.get(CODE + name);
  }
}
