import { isRecord } from '../validation/checks';

/**
 * Promises that a strategy or a game makes about itself, so that the library can take a shortcut. You never have to
 * declare any. They are an ordinary member, so they still work on a copy of the object, or with a second copy of the
 * package.
 *
 * @example
 * ```ts
 * import { weightedSpawn } from 'tilemerge/2048';
 *
 * const policy = weightedSpawn();
 * policy.capabilities?.madeFor['spawn'] === policy.spawn; // => true
 * ```
 * @see [Capabilities](../../../docs/custom-rules.md#capabilities)
 * @since 0.2.0
 */
export interface Capabilities {
  /** The members that the promises are about. If one of those functions is replaced, the promises are ignored. */
  readonly madeFor: Readonly<Record<string, unknown>>;
}

/** A strategy, a game or a referee's adapter. */
export interface Declaring<Declared extends Capabilities = Capabilities> {
  readonly capabilities?: Declared;
}

/** The members as a frozen object, with capabilities that hold for just these members. */
export function declare<Members extends object, Promises extends object>(
  members: Members,
  promises?: Promises,
): Members & { readonly capabilities: Promises & Capabilities } {
  const capabilities = Object.freeze({ ...promises!, madeFor: Object.freeze(members) });
  return Object.freeze({ ...members, capabilities });
}

/** Whether a member is no longer the one that the object was made with. Without a declaration, nothing is. */
export function isReplaced(subject: object, name: string): boolean {
  const madeFor = (subject as Declaring).capabilities?.madeFor;
  return isRecord(madeFor) && madeFor[name] !== subject[name as keyof object];
}

/** What an object declares, unless one of the members that the declaration rests on has been replaced. */
export function capabilitiesOf<Declared extends Capabilities>(
  subject: Declaring<Declared>,
  restsOn: readonly string[],
): Declared | undefined {
  const { capabilities } = subject;
  return isRecord(capabilities?.madeFor) && !restsOn.some((name) => isReplaced(subject, name))
    ? capabilities
    : undefined;
}
