import { isDrawable, shapeOf, type LabState } from './boards';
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
  { name: 'Hexagon', about: 'another board', file: 'hexagon.ts' },
  { name: 'Ring', about: 'a geometry', file: 'ring.ts' },
  { name: 'Race', about: 'a goal and a move limit', file: 'race.ts' },
  { name: 'Bombs', about: 'an effect rule', file: 'bombs.ts' },
] as const;

const CODE = 'code.';
const GAMES = 'games.';
/** A deleted rule is only marked, and keeps its code, its games and its name. */
const DELETED = 'deleted.';

/**
 * The examples and the reader's own rules, each with its game. An example never changes: the first edit makes a copy of
 * it, so neither choosing an example nor editing one can write over the reader's code.
 */
export class Drafts {
  private chosen: string;

  constructor(private readonly store: Store) {
    const name = store.get('chosen');
    this.chosen = name !== null && this.codeOf(name) !== null && !this.isDeleted(name) ? name : EXAMPLES[0].name;
  }

  get name(): string {
    return this.chosen;
  }

  get code(): string | null {
    return this.isDeleted(this.chosen) ? null : this.codeOf(this.chosen);
  }

  get isExample(): boolean {
    return EXAMPLES.some(({ name }) => name === this.chosen);
  }

  /** Deleted ones too. */
  ownNames(): string[] {
    const keys = this.store.keys().filter((key) => key.startsWith(CODE));
    return keys.map((key) => key.slice(CODE.length)).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  }

  isDeleted(name: string): boolean {
    return this.store.get(DELETED + name) !== null;
  }

  /** Choosing a deleted rule brings it back. */
  choose(name: string): void {
    this.store.set(DELETED + name, null);
    this.chosen = name;
    this.store.set('chosen', name);
  }

  edit(code: string): void {
    if (this.isExample) this.add(this.chosen, code, this.store.get(GAMES + this.chosen));
    else this.store.set(CODE + this.chosen, code);
  }

  remove(): void {
    this.store.set(DELETED + this.chosen, '');
    this.choose(EXAMPLES[0].name);
  }

  /** Frees the storage of a rule, unless it has been brought back. */
  erase(name: string): void {
    if (this.isDeleted(name)) for (const kind of [CODE, GAMES, DELETED]) this.store.set(kind + name, null);
  }

  /** The latest game first. There is one for each shape of board, so that trying another size loses no game. */
  games(): LabState[] {
    try {
      return (JSON.parse(this.store.get(GAMES + this.chosen) ?? '[]') as unknown[]).filter(isDrawable);
    } catch {
      return [];
    }
  }

  keepGame(state: LabState): void {
    const others = this.games().filter(({ board }) => shapeOf(board) !== shapeOf(state.board));
    this.store.set(GAMES + this.chosen, JSON.stringify([state, ...others]));
  }

  /** Tells when another tab has changed the reader's rules, and whether it changed the chosen one. */
  onChange(listener: (isChosen: boolean) => void): void {
    this.store.onChange((key) => {
      const kind = [CODE, DELETED].find((other) => key.startsWith(other));
      if (kind) listener(key === kind + this.chosen);
    });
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
