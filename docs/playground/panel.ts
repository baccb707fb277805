/** Actions by their lower-case `KeyboardEvent.key`. */
export type Keys = Partial<Record<string, () => void>>;

/** One game's half of the page. */
export interface Panel {
  /** It has come into view, perhaps by a link that carries a position. */
  enter(link: URLSearchParams | null): void;
  /** It has gone out of view, and stops whatever it was doing. */
  leave(): void;
  /** What each key does just now. */
  keys(): Keys;
}
