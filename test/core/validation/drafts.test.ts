import { isDraft, produce } from 'immer';
import { expect, test } from 'vitest';
import { withoutDraft } from '../../../src/core/validation/drafts';

test('a draft gives its present value, which shares the parts that have not changed', () => {
  const base = { kept: [1], changed: [2] };
  let value;
  produce(base, (draft) => {
    draft.changed.push(3);
    value = withoutDraft(draft);
  });
  expect([isDraft(value), value]).toEqual([false, { kept: [1], changed: [2, 3] }]);
  expect(value.kept).toBe(base.kept);
});

test('anything else is given back as it is, even if it only looks like a draft or cannot be read', () => {
  const { proxy: revoked, revoke } = Proxy.revocable({}, {});
  revoke();
  const marked = (insides) => ({ [Symbol.for('immer-state')]: insides });
  const values = [
    null,
    7,
    { list: [] },
    revoked,
    ...[undefined, null, 7, { other: 1 }].map((base_) => marked({ base_ })),
  ];
  expect(values.map((value) => withoutDraft(value) === value)).toEqual(values.map(() => true));
});
