import { current, isDraft, original } from 'immer';
import { frozenCopy, sameData } from './json';

/** Another build of immer marks its drafts as ours does, but may name their insides so that `current` misreads them. */
function isReadableDraft(value: unknown): boolean {
  if (!isDraft(value)) return false;
  const base = original<unknown>(value);
  return typeof base === 'object' && base !== null && sameData(Object.keys(base), Object.keys(value as object));
}

/**
 * A frozen equal of a caller's value that a result may share. immer's auto-freeze reaches into whatever a result shares
 * with its input, and a draft dies with its reducer, so neither may be kept as it is. `current` saves copying the parts
 * of a draft that have not changed.
 */
export function own<Value>(value: Value, trustFrozen = false): Value {
  return frozenCopy(isReadableDraft(value) ? (current<unknown>(value) as Value) : value, trustFrozen);
}
