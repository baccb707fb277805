import { create2048 } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { createReferee } from 'tilemerge/referee';
import { expect, test } from 'vitest';
import { command, ENCODINGS, scratchFile } from './host';

/** Plays a match to its end, always with the first of `moves` that is accepted. */
function finished(game, players, moves) {
  const referee = createReferee(game);
  let match = players.reduce((open, name) => referee.addSeed(open, name, 7).match, referee.start({ players }));
  let number = 1;
  for (let played = true; played; number += played) {
    const rulings = players.flatMap((name) => moves.map((move) => referee.submit(match, name, { number, move })));
    const next = rulings.find((ruling) => ruling.match !== match);
    played = next !== undefined;
    match = next?.match ?? match;
  }
  const { end, commitment } = referee.view(match);
  return { text: referee.transcript(match), digest: end.digest, commitment, moves: number - 1 };
}

const solo = finished(create2048({ size: 2 }), ['Zoë'], ['up', 'down', 'left', 'right']);
const duel = finished(createBabylon({ tiles: { R: 3 } }), ['ann', 'b\u202e'], [{ from: 0, onto: 1 }]);
const edited = (change) => JSON.stringify({ ...JSON.parse(solo.text), ...change });
const verify = (text, ...args) => command(['verify', scratchFile(text), ...args]);

test.each(ENCODINGS)('a true transcript in %s holds', async (_, encode) => {
  const text = encode(JSON.stringify(JSON.parse(solo.text), null, 1));
  const { status, out } = await verify(text, '--digest', solo.digest.toUpperCase(), '--commitment', solo.commitment);
  expect(status).toBe(0);
  expect(out).toMatch(/^Valid: a match of 2048\nRules: .*"rows":2/);
  expect(out).toContain(`Players: "Zoë"\nSeeds: "7"\nMoves: ${solo.moves}\nEnding: finished\nResult: {"score":`);
});

test('a transcript may be piped in', async () => {
  expect((await command(`verify - --digest ${solo.digest}`, solo.text)).out).toContain('Valid: a match of 2048');
});

test('the order of the fields makes no difference to the report', async () => {
  const { rules } = JSON.parse(solo.text);
  const reordered = edited({ rules: Object.fromEntries(Object.entries(rules).reverse()) });
  expect(await verify(reordered, '--digest', solo.digest)).toEqual(await verify(solo.text, '--digest', solo.digest));
});

test('a match of Babylon holds, and its names stay text', async () => {
  const { status, out } = await verify(duel.text, '--digest', duel.digest);
  expect(status).toBe(0);
  expect(out).toContain('Result: {"winner":1}');
  expect(out).not.toMatch(/[^\P{C}\n]/u);
});

test.each([
  ['a changed score', edited({ result: { score: 999, won: false } }), [], 'Not valid: the result is given as'],
  ['a second result', solo.text.replace('{', '{"result":{"score":999},'), [], 'has "result" twice'],
  ['a dropped move', edited({ moves: JSON.parse(solo.text).moves.slice(0, -1) }), [], `Not valid: move ${solo.moves}:`],
  ['another digest', solo.text, ['--digest', duel.digest], 'Not valid: the digest is that of another match'],
  ['another commitment', solo.text, ['--commitment', duel.commitment], 'Not valid: the commitment is'],
  ['a digest that is none', solo.text, ['--digest', 'abc'], '64 hexadecimal digits'],
  ['another game', edited({ game: 'chess' }), [], 'its game must be 2048 or babylon'],
  ['a rule of its own', solo.text.replace('"classic"', '"mine"'), [], 'check it with referee.verify'],
  ['a save', create2048().save(create2048().start()), [], 'cannot verify'],
  ['Latin-1', Buffer.from(solo.text, 'latin1'), [], 'bytes that are not UTF-8'],
  ['a missing file', undefined, [], 'no such file'],
])('%s gives status 1', async (_, text, args, message) => {
  const { status, out, err } = await verify(
    text,
    ...(args[0] === '--digest' ? [] : ['--digest', solo.digest]),
    ...args,
  );
  expect(status).toBe(1);
  expect(out + err).toContain(message);
});
