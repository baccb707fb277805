// What a copy such as `{ ...game, play }` or `{ ...policy, spawn }` means. It is told from its original by
// `capabilities.madeFor` alone, and never by calling it.
import { TilemergeError } from '../validation/errors';
import { isReplaced, type Declaring } from './capabilities';

/** The functions that each optional member of a game, a referee's adapter or a spawn policy speaks for. */
const SPEAKS_FOR = {
  whyIllegal: ['legalMoves'],
  isOver: ['legalMoves'],
  step: ['play'],
  reveal: ['play'],
  publicView: ['view'],
  outcomes: ['play', 'spawn'],
  upcoming: ['spawn'],
  // The `key` of a built-in game names the whole state, so it fails only if `play` keeps more in a state.
  key: ['play'],
  symmetricKey: ['legalMoves', 'play', 'turn', 'payoff'],
  maxPayoff: ['payoff'],
};

type Optional = keyof typeof SPEAKS_FOR;

/** Whether a member is the one that a built-in object was made with. */
export function isInherited(subject: object, name: string): boolean {
  return (subject as Declaring).capabilities?.madeFor?.[name] !== undefined && !isReplaced(subject, name);
}

/** The replaced function that makes an inherited member lapse, if there is one. */
export function lapsedBy(subject: object, member: Optional): string | undefined {
  return isInherited(subject, member) ? SPEAKS_FOR[member].find((name) => isReplaced(subject, name)) : undefined;
}

/** The object itself, or an heir to it in which the members that have lapsed are missing. */
export function withoutLapsed<Subject extends object>(subject: Subject): Subject {
  if (!(subject as Declaring).capabilities) return subject;
  return (Object.keys(SPEAKS_FOR) as Optional[]).reduce(
    (kept, member) => (lapsedBy(subject, member) ? Object.create(kept, { [member]: { value: undefined } }) : kept),
    subject,
  );
}

/** For what cannot do without a member. */
export function refuseLapsed(field: string, subject: object, member: Optional): void {
  const replaced = lapsedBy(subject, member);
  if (!replaced) return;
  throw new TilemergeError(
    'invalid-option',
    `${field}.${replaced} was replaced, so the inherited ${member} no longer holds: replace ${member} too`,
  );
}

/** The first member that a copy of a built-in game has replaced. A name of its own changes no rule. */
export function replacedIn(game: object): string | undefined {
  const names = Object.keys((game as Declaring).capabilities?.madeFor ?? {});
  return names.find((name) => name !== 'description' && isReplaced(game, name));
}

/** For what works from a game's options, and so would never call a function that was replaced. */
export function refuseCopy(game: object, user: string, supportedWay: string): void {
  const replaced = replacedIn(game);
  if (!replaced) return;
  throw new TilemergeError(
    'invalid-option',
    `game.${replaced} was replaced, but ${user} would go by the options that the game was made with: ${supportedWay}`,
  );
}
