import fc from 'fast-check';
import { create2048, rebuild2048, scriptedSpawn } from 'tilemerge/2048';
import { createBabylon, rebuildBabylon } from 'tilemerge/babylon';
import { createReferee, describeTranscript, keyedRandomSource } from 'tilemerge/referee';
import { describe, expect, test } from 'vitest';
import { duel, isDeeplyFrozen, SECRET, solo, refereed, tables, throughDatabase } from '../matches';
import { runs } from '../../runs';

const error = (code, message = '') => expect.objectContaining({ code, message: expect.stringContaining(message) });

describe.each(Object.entries(tables))('a transcript of %s', (_, { referee, players, seeded, playOn, published }) => {
  const { match, turns } = playOn(seeded());
  const { text, digest } = published(match);
  const edited = (edit) => {
    const transcript = JSON.parse(text);
    edit(transcript);
    return referee.verify(JSON.stringify(transcript), { digest });
  };

  test('verifies, and the verdict is the match', () => {
    const verdict = referee.verify(text, { digest, commitment: match.commitment });
    expect(verdict).toEqual({
      valid: true,
      players,
      commitment: match.commitment,
      seeds: players.map((name) => `seed of ${name}`),
      moves: turns.map(({ message }) => message.move),
      state: match.state,
      ending: { reason: 'finished', by: [] },
      result: referee.view(match).end.result,
    });
    expect(isDeeplyFrozen(verdict)).toBe(true);
  });

  test('verifies as people save it', () => {
    const pretty = JSON.stringify(throughDatabase(JSON.parse(text)), null, '\t').replaceAll('\n', '\r\n');
    expect(referee.verify(`\uFEFF${pretty}\r\n`, { digest: ` ${digest.toUpperCase()}\r\n` }).valid).toBe(true);
  });

  test('verifies when the match was resigned or expired at any point', () => {
    const fresh = referee.start({ players, secret: SECRET });
    const digests = new Set();
    const points = [fresh, ...turns.slice(0, 5).map(({ before }) => before)];
    if (players.length > 1) points.push(referee.addSeed(fresh, 'bob', 1).match);
    for (const point of points) {
      for (const ended of [referee.expire(point), ...players.map((name) => referee.resign(point, name).match)]) {
        const { text, digest } = published(ended);
        expect(referee.verify(text, { digest })).toMatchObject({ valid: true, ending: ended.ending });
        expect(JSON.parse(text).secret).toBe(SECRET);
        digests.add(digest);
      }
    }
    expect(digests.size).toBe(points.length * (players.length + 1));
  });

  test('names a move that was changed, dropped or reordered', () => {
    const moves = turns.map(({ message }) => JSON.stringify(message.move));
    moves.forEach((move, index) => {
      const here = { valid: false, part: 'move', number: index + 1 };
      const other = JSON.parse(moves.find((candidate) => candidate !== move));
      expect(edited((transcript) => (transcript.moves[index] = other))).toMatchObject(here);
      const dropped = edited(({ moves, checks }) => [moves.splice(index, 1), checks.splice(index + 1, 1)]);
      expect(dropped).toMatchObject(index + 1 < moves.length ? here : { part: 'ending' });
      if (move === moves[index + 1]) return; // Of two equal moves, nobody can tell which was dropped.
      expect(edited(({ moves }) => moves.splice(index, 1))).toMatchObject(here);
      if (index + 1 === moves.length) return;
      expect(edited(({ moves }) => moves.splice(index, 2, moves[index + 1], moves[index]))).toMatchObject(here);
    });
  });

  test.each([
    ['format', (transcript) => (transcript.digest = digest)],
    ['format', (transcript) => delete transcript.result],
    ['format', (transcript) => (transcript.version = 2)],
    ['rules', (transcript) => (transcript.game = 'chess')],
    ['rules', (transcript) => (transcript.rules.easier = true)],
    ['commitment', (transcript) => (transcript.secret = 'f'.repeat(64))],
    ['commitment', (transcript) => (transcript.players[0] = 'eve')],
    ['seeds', (transcript) => (transcript.seeds[0] = 'luckier')],
    ['move', (transcript) => transcript.moves.push(transcript.moves[0])],
    ['ending', (transcript) => (transcript.ending = { reason: 'resigned', by: ['ann'] })],
    ['ending', (transcript) => transcript.ending.by.push('ann')],
    ['ending', (transcript) => (transcript.ending.winner = 'eve')],
    ['result', (transcript) => (transcript.result.score = 1_000_000)],
  ])('fails at the %s after %s', (part, edit) => {
    expect(edited(edit)).toMatchObject({ valid: false, part });
  });

  test('fails, and never throws, whatever takes the place of a field or an item', () => {
    const original = JSON.parse(text);
    const names = fc.constantFrom(...Object.keys(original));
    fc.assert(
      fc.property(names, fc.boolean(), fc.jsonValue(), (name, inside, value) => {
        const changed = JSON.parse(text);
        if (inside && typeof changed[name] === 'object') changed[name][Object.keys(changed[name])[0]] = value;
        else changed[name] = value;
        fc.pre(JSON.stringify(changed) !== text);
        expect(referee.verify(JSON.stringify(changed), { digest }).valid).toBe(false);
      }),
      runs(500),
    );
  });
});

describe('verification', () => {
  const honest = solo.referee.resign(solo.playOn(solo.seeded(), 10).match, 'ann').match;
  const { text, digest } = solo.published(honest);

  test('a better game replayed from the revealed secret fails against the published digest', () => {
    const { secret, seeds } = JSON.parse(text);
    const forged = solo.published(solo.playOn(solo.seeded(seeds, secret)).match);
    expect(solo.referee.verify(forged.text, { digest: forged.digest }).valid).toBe(true);
    const verdict = solo.referee.verify(forged.text, { digest, commitment: honest.commitment });
    expect(verdict).toMatchObject({ valid: false, part: 'digest', number: null });
    expect(verdict.message).not.toMatch(/[0-9a-f]{16}/);
  });

  test('a resignation cannot be passed off as an expiry', () => {
    expect(solo.referee.verify(text.replace('resigned', 'expired'), { digest }).part).toBe('digest');
  });

  test('a server that changes its secret after the seed is caught by the commitment', () => {
    const swapped = solo.published(solo.referee.expire(solo.seeded(undefined, 'e'.repeat(64))));
    const options = { digest: swapped.digest, commitment: honest.commitment };
    expect(solo.referee.verify(swapped.text, options)).toMatchObject({ valid: false, part: 'commitment' });
  });

  test('the commitment binds the rules and the order of the players', () => {
    const easier = text.replace('"target":2048', '"target":8');
    const rebuilt = rebuild2048(describeTranscript(easier), { randomSource: keyedRandomSource });
    expect(createReferee(rebuilt).verify(easier, { digest }).part).toBe('commitment');
    const both = duel.published(duel.playOn(duel.seeded()).match);
    const swapped = both.text.replace('["ann","bob"]', '["bob","ann"]');
    expect(duel.referee.verify(swapped, { digest: both.digest }).part).toBe('commitment');
  });

  test('a game is rebuilt from its transcript', () => {
    const { seeded, playOn, published } = refereed(createBabylon({ tiles: { Y: 2, A: 3 } }), ['ann', 'bob']);
    const babylon = published(playOn(seeded()).match);
    const stored = JSON.stringify(throughDatabase(JSON.parse(babylon.text)));
    const referee = createReferee(rebuildBabylon(describeTranscript(stored)));
    expect(referee.verify(stored, { digest: babylon.digest }).valid).toBe(true);
    const game = rebuild2048(describeTranscript(text), { randomSource: keyedRandomSource });
    expect(createReferee(game).verify(text, { digest }).valid).toBe(true);
  });

  test('a move that moves nothing is illegal, and a move carries nothing extra', () => {
    const script = [0, 1].map((column) => ({ row: 0, column, value: 2 }));
    const { referee, seeded, published } = refereed(create2048({ spawnPolicy: scriptedSpawn(script) }), ['ann']);
    const empty = published(referee.expire(seeded()));
    const verdict = referee.verify(empty.text.replace('"moves":[]', '"moves":["up"]'), { digest: empty.digest });
    expect(verdict.message).toBe('move 1: it is illegal: up moves nothing');

    const both = duel.published(duel.playOn(duel.seeded()).match);
    const padded = both.text.replace('{"from"', '{"note":"x","from"');
    expect(duel.referee.verify(padded, { digest: both.digest })).toMatchObject({ part: 'move', number: 1 });
  });

  test.each([
    undefined,
    {},
    { digest: '' },
    { digest: digest.slice(1) },
    { digest, commitment: null },
    { digest, x: 1 },
  ])('refuses the options %j', (options) =>
    expect(() => solo.referee.verify(text, options)).toThrow(error('invalid-option')),
  );

  test.each([
    ['', 'it is empty'],
    [text.slice(0, -9), 'not valid JSON'],
    [text + text, 'not valid JSON'],
    [Buffer.from(text, 'utf16le').toString(), 'UTF-16'],
    [solo.game.save(solo.game.start()), 'kind must be "transcript", but got "state"'],
    [JSON.stringify(honest), 'but got "match"'],
    [text.replace('"version":1', '"version":2'), 'upgrade tilemerge'],
    [null, 'must be a string'],
  ])('says what is wrong with text that is no transcript (%#)', (other, message) => {
    expect(solo.referee.verify(other, { digest })).toMatchObject({
      part: 'format',
      message: expect.stringContaining(message),
    });
    expect(() => describeTranscript(other)).toThrow(error('invalid-save', message));
  });

  describe.each([
    ['as it is', (json) => json],
    ['in quotes', (json) => ` "${json}"\n`],
    ['in single quotes', (json) => `'${json}'`],
    ['as a JSON string', (json) => `\uFEFF${JSON.stringify(json)}`],
  ])('a transcript %s', (_, write) => {
    test.each([
      ['result', '"result":', '"result":{"score":999999,"won":true},"result":'],
      ['result', '"result":', '"resul\\u0074" \n :{"score":999999,"won":true},"result":'],
      ['score', '"score":', '"score":999999,"score":'],
      ['players', '{', '{"players":["eve"],'],
      ['2', '"2":', '"2":0,"2":'],
    ])('fails with a false %j before the real one', (name, real, both) => {
      const forged = write(text.replace(real, both));
      const message = `the transcript has "${name}" twice in one object`;
      expect(solo.referee.verify(forged, { digest })).toMatchObject({ valid: false, part: 'format', message });
      expect(() => describeTranscript(forged)).toThrow(error('invalid-save', message));
    });

    test('verifies although its strings look like repeated names', () => {
      const { referee, seeded, published } = refereed(createBabylon(), ['"a":1,"a":{', '}:\\']);
      const { text, digest } = published(referee.expire(seeded()));
      expect(referee.verify(write(text), { digest }).valid).toBe(true);
    });
  });

  test.each(['__proto__', 'constructor', 'toString'])('a member %s fails in whichever object it is added', (name) => {
    const places = [...text.matchAll(/\{/g)].map(({ index }) => index + 1);
    expect(places.length).toBeGreaterThan(8);
    for (const place of places) {
      const forged = `${text.slice(0, place)}"${name}":{},${text.slice(place)}`;
      expect(solo.referee.verify(forged, { digest }).valid).toBe(false);
    }
  });

  test.each([
    ['name', ['Zoë'], 'x', 'commitment'],
    ['seed', ['ann'], 'é', 'seeds'],
  ])('a %s in another Unicode normalization is an edit', (_, players, seed, part) => {
    const { referee, seeded, published } = refereed(create2048(), players);
    const { text, digest } = published(referee.expire(seeded([seed])));
    expect(referee.verify(text, { digest }).valid).toBe(true);
    expect(referee.verify(text.normalize('NFD'), { digest })).toMatchObject({ valid: false, part });
  });

  test('very deep data fails without a stack overflow', () => {
    const deep = '['.repeat(100_000) + ']'.repeat(100_000);
    for (const name of ['moves', 'seeds', 'players', 'checks', 'by']) {
      expect(solo.referee.verify(text.replace(`"${name}":[`, `"${name}":[${deep},`), { digest }).valid).toBe(false);
    }
    const deepObject = `${'{"a":'.repeat(100_000)}0${'}'.repeat(100_000)}`;
    expect(solo.referee.verify(text.replace('2048,', `${deepObject},`), { digest }).message).toContain('nested');
    const deepRules = text.replace('"target":2048', `"target":${deep}`);
    expect(solo.referee.verify(deepRules, { digest }).part).toBe('rules');
    expect(() => describeTranscript(deepRules)).toThrow(error('invalid-save'));
  });

  test('text from a transcript stays text in a message', () => {
    const { message } = solo.referee.verify(text.replace('"moves":[', '"moves":["\\u001b[2J\\u202e",'), { digest });
    expect(message).toMatch(/^move 1: [ -~]+$/);
  });

  test('limits are checked before any work, start tiles included', () => {
    expect(() => solo.referee.verify(text.padEnd(2 ** 26 + 1), { digest })).toThrow(error('limit-exceeded', '64 MiB'));
    expect(solo.referee.verify(text, { digest, maxWork: 16 * 12 }).valid).toBe(true);
    expect(() => solo.referee.verify(text, { digest, maxWork: 16 * 12 - 1 })).toThrow(error('limit-exceeded'));

    const crowded = refereed(create2048({ size: 1024, startTiles: 1_000_000 }), ['ann']);
    const unstarted = crowded.published(crowded.referee.expire(crowded.referee.start({ players: ['ann'] })));
    const seededText = unstarted.text.replace('[null]', '["x"]');
    expect(() => crowded.referee.verify(seededText, { digest })).toThrow(error('limit-exceeded', 'maxWork'));
  });
});
