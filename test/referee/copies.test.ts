// What the referee makes of a copy of a built-in game, or of its adapter.
import { create2048 } from 'tilemerge/2048';
import { createReferee, describeTranscript } from 'tilemerge/referee';
import { expect, test } from 'vitest';
import { expectRefusal } from '../expectations';
import { dice, refereed } from './matches';

const game = create2048({ size: 2 });
const withAdapter = (change, members = {}) => ({
  ...game,
  ...members,
  forReferee: (source) => ({ ...game.forReferee(source), ...change(game.forReferee(source)) }),
});

function transcriptOf(each) {
  const { playOn, seeded, published } = refereed(each, ['ann']);
  return published(playOn(seeded()).match);
}
function nameOf(each) {
  const { game, rules } = describeTranscript(transcriptOf(each).text);
  return { game, rules };
}
const standard = nameOf(game);
const description = { game: 'mine', rules: { level: 3 } };

test.each([
  ['only adds a member', { ...game, title: 'mine' }, standard],
  [
    'has a name of its own',
    { ...game, description },
    { game: 'mine', rules: { level: 3, randomSource: standard.rules.randomSource } },
  ],
  ['has an adapter with a name of its own', withAdapter(() => ({ description }), { description: null }), description],
  [
    'has an adapter with another result',
    withAdapter(() => ({ result: () => 0 })),
    { ...standard, rules: { ...standard.rules, builtIn: false } },
  ],
])('a copy that %s stores its matches under the name that holds for it', (_, copy, name) =>
  expect(nameOf(copy)).toEqual(name),
);

test("a renamed copy verifies what was stored under the original's name, but not the other way round", () => {
  const renamed = { ...game, description };
  function faultIn(verifier, maker) {
    const { text, digest } = transcriptOf(maker);
    return createReferee(verifier).verify(text, { digest }).part;
  }
  expect([faultIn(renamed, renamed), faultIn(renamed, game), faultIn(game, renamed)]).toEqual([
    undefined,
    undefined,
    'rules',
  ]);
});

test('an inherited public view lapses with the view', () => {
  const { referee, seeded } = refereed(
    withAdapter(() => ({ view: () => 'hidden' })),
    ['ann'],
  );
  expect([referee.view(seeded(), 'ann').state, referee.view(seeded()).state]).toEqual(['hidden', null]);
});

test.each([
  [{ ...game, hasWon: () => true }, 'game.hasWon was replaced, but the referee would go by', 'replace forReferee too'],
  [withAdapter(({ play }) => ({ play: (...given) => play(...given) })), 'adapter.play was replaced', 'reveal too'],
  [{ ...game, description: 'mine' }, 'game.description must be { game, rules }', '"mine"'],
  [{ ...game, description: { game: 'mine', rules: { level: NaN } } }, 'adapter.description.rules', 'plain JSON'],
  [dice(1, { description: null }), 'adapter.description must be { game, rules }', 'null'],
])('a copy that the referee cannot follow is refused (%#)', (copy, ...parts) =>
  expectRefusal(() => createReferee(copy), 'invalid-option', ...parts),
);
