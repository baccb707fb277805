/** How one game's sessions are made, stored and put in links. `load` and `fromLink` throw on bad input. */
export interface SessionFormat<Session> {
  readonly name: string;
  fresh(): Session;
  save(session: Session): string;
  load(text: string): Session;
  fromLink(link: URLSearchParams): Session;
  toLink(session: Session): Record<string, string>;
  /** A line for the list of earlier games, or `null` for a new game in which nothing has happened yet. */
  summarize(session: Session): string | null;
}
