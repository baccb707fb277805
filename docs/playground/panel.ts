import type { Keys } from './dom';

/** One game's half of the page. */
export interface Panel {
  /** It has come into view, perhaps by a link that carries a position. */
  enter(link: URLSearchParams | null): void;
  /** It has gone out of view, and stops whatever it was doing. */
  leave(): void;
  /** What each key does just now. */
  keys(): Keys;
}
