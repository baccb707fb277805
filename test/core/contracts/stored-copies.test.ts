// What release 0.2.0 stored from copies of games. The file is never edited.
import { readFileSync } from 'node:fs';
import { loadHistory, loadReplay, withHistory } from 'tilemerge';
import { undoDelta } from 'tilemerge/2048';
import { createReferee } from 'tilemerge/referee';
import { describe, expect, test } from 'vitest';
import { copies } from './copied-games';

const stored = JSON.parse(readFileSync(new URL('../../fixtures/copies/stored-by-0.2.0.json', import.meta.url), 'utf8'));

/** The changelog's upgrade step: what each copy gives its adapter. */
const forAdapter = {
  noUp: ({ legalMoves }) => ({ legalMoves }),
  renamed: ({ legalMoves }) => ({ legalMoves }),
  poweredNoUp: ({ legalMoves }) => ({ legalMoves }),
  notToday: ({ whyIllegal }, { legalMoves }) => ({
    whyIllegal: (state, move) => whyIllegal(state, move),
    legalMoves: (state) => legalMoves(state).filter((move) => whyIllegal(state, move) === null),
  }),
  wrapped: () => ({}),
  counting: (_, { play, reveal }) => ({
    reveal: (state, move) => reveal(state, move),
    play: (state, move) => ({ ...play(state, move), moves: (state.moves ?? 0) + 1 }),
  }),
  easyWin: ({ hasWon }) => ({ result: (state) => ({ score: state.score, won: hasWon(state) }) }),
  misere: (_, { result }) => ({ result: (state) => ({ winner: 1 - result(state).winner }) }),
  shortBabylon: ({ start }) => ({ start }),
};

describe.each(Object.entries(copies))('%s', (name, game) => {
  const { save, replay, history, delta, referee: refereed } = stored[name];

  test('opens its save, its replay and its history', () => {
    expect(game.load(save.text)).toEqual(save.state);
    expect(loadReplay(game, replay.text).state).toEqual(replay.state);
    expect(withHistory(game).redo(loadHistory(game, history.text)).present).toEqual(history.state);
  });

  if (delta)
    test('takes back its delta', () => expect(undoDelta(game, delta.state, delta.delta)).toEqual(delta.before));

  if (refereed) {
    test('plays its match on to the same transcript, once it has an adapter', () => {
      function forReferee(source) {
        const adapter = game.forReferee(source);
        return { ...adapter, ...forAdapter[name](game, adapter) };
      }
      const referee = createReferee({ ...game, forReferee });
      const { text, digest, result } = refereed;
      expect(referee.verify(text, { digest })).toMatchObject({ valid: true, result });

      let { match } = refereed;
      for (const move of JSON.parse(text).moves.slice(referee.view(match).nextNumber - 1)) {
        const { waitingFor, nextNumber: number } = referee.view(match);
        ({ match } = referee.submit(match, waitingFor[0], { number, move }));
      }
      expect(referee.transcript(match.ending ? match : referee.expire(match))).toBe(text);
    });
  }
});
