import { current, isDraft, original } from 'immer';
import { sameData } from './json';

/** Another build of immer marks its drafts as ours does, but may name their insides so that `current` misreads them. */
function isReadableDraft(value: unknown): boolean {
  if (!isDraft(value)) return false;
  const base = original<unknown>(value);
  return typeof base === 'object' && base !== null && sameData(Object.keys(base), Object.keys(value as object));
}

/**
 * The plain value behind an immer draft, so that `own` can share the parts that have not changed. Anything else is
 * given back as it is. So is a draft of another immer that `current` cannot read, which `own` then copies whole.
 */
export function withoutDraft<Value>(value: Value): Value {
  try {
    return isReadableDraft(value) ? (current<unknown>(value) as Value) : value;
  } catch {
    return value;
  }
}
