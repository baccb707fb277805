// What can be done with a match. Nothing is kept between requests, so any server can take any of them.
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { setImmediate as letRequestsIn } from 'node:timers/promises';
import { TilemergeError } from 'tilemerge';
import { splitMatch, type Match, type Referee, type Ruling } from 'tilemerge/referee';
import { HttpError } from './http';
import type { Entry, Store, Stored } from './store';

type AnyReferee = Referee<unknown, unknown, unknown, unknown, unknown>;

/** The referee of each game, by the name that clients use. A name must keep its rules while matches of it are stored. */
export type Games = Record<string, AnyReferee>;

export type Matches = ReturnType<typeof createMatches>;

const LEADERBOARD_LENGTH = 100;

/** Only hashes are stored, so whoever reads the database cannot play for others. */
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

function playerOf({ match, tokenHashes }: Stored, token: string | undefined) {
  const player = match.players[tokenHashes.indexOf(hashOf(token ?? ''))];
  if (player === undefined) throw new HttpError(401, "send your seat's token as Authorization: Bearer TOKEN");
  return player;
}

function entryOf(referee: AnyReferee, match: Match): Entry {
  const result = match.ending && (referee.view(match).end!.result as { score?: unknown } | null);
  return { ...splitMatch(referee, match), score: typeof result?.score === 'number' ? result.score : null };
}

export function createMatches(store: Store, games: Games) {
  function refereeOf(game: unknown) {
    if (typeof game === 'string' && Object.hasOwn(games, game)) return games[game]!;
    const names = Object.keys(games).map((name) => JSON.stringify(name));
    throw new HttpError(404, `the game must be one of the strings ${names.join(', ')}`);
  }

  async function read(id: string, first?: number, last?: number) {
    const stored = await store.read(id, first, last);
    if (!stored) throw new HttpError(404, 'there is no such match');
    return { ...stored, referee: refereeOf(stored.game) };
  }

  /** Stores a match, new or from elsewhere, and makes a token for each seat. */
  async function add(game: string, match: Match) {
    const id = randomUUID();
    const tokens = match.players.map(() => randomBytes(32).toString('hex'));
    await store.insert(id, game, tokens.map(hashOf), entryOf(refereeOf(game), match));
    return { id, tokens, commitment: match.commitment };
  }

  function start(game: unknown, players: unknown) {
    try {
      return add(game as string, refereeOf(game).start({ players: players as string[] }));
    } catch (error) {
      throw error instanceof TilemergeError ? new HttpError(400, error.message) : error;
    }
  }

  /**
   * Judges a request against the stored match, and again if another request was stored first. It answers only after the
   * write, or a player could see the spawn of a move that never counted.
   */
  async function judge(
    id: string,
    token: string | undefined,
    rule: (referee: AnyReferee, match: Match, player: string) => Ruling,
    moveNumber?: number,
  ) {
    for (;;) {
      const { referee, ...stored } = await read(id, moveNumber, moveNumber);
      const player = playerOf(stored, token);
      const { match, answer, error } = rule(referee, stored.match, player);
      if (error) console.error(`The game of match ${id} failed:`, error);
      if (match === stored.match || (await store.replace(stored, entryOf(referee, match)))) {
        return { answer, view: referee.view(match, player) };
      }
    }
  }

  function seed(id: string, token: string | undefined, given: unknown) {
    return judge(id, token, (referee, match, player) => referee.addSeed(match, player, given));
  }

  function move(id: string, token: string | undefined, message: Record<string, unknown>) {
    // If this number has been played, the referee needs that move to tell a repeat from another try.
    const { number } = message;
    const moveNumber = Number.isSafeInteger(number) && Number(number) >= 1 ? Number(number) : undefined;
    return judge(id, token, (referee, match, player) => referee.submit(match, player, message), moveNumber);
  }

  function resign(id: string, token: string | undefined) {
    return judge(id, token, (referee, match, player) => referee.resign(match, player));
  }

  async function view(id: string, token: string | undefined) {
    const { referee, ...stored } = await read(id);
    return referee.view(stored.match, token === undefined ? null : playerOf(stored, token));
  }

  async function transcript(id: string) {
    if (!(await read(id)).match.ending) throw new HttpError(409, 'the match is not over');
    const { referee, match } = await read(id, 1, Number.MAX_SAFE_INTEGER);
    return referee.transcript(match);
  }

  async function leaderboard(game: string) {
    const referee = refereeOf(game);
    return (await store.best(game, LEADERBOARD_LENGTH)).flatMap(({ id, head }) => {
      try {
        const { players, commitment, end } = referee.view(head);
        return { id, players, result: end!.result, digest: end!.digest, commitment };
      } catch (error) {
        console.error(`Match ${id} is left off the leaderboard:`, error);
        return [];
      }
    });
  }

  /**
   * Ends the matches that have not changed for this long, and deletes those of them that never began. A seed or move
   * that is stored first keeps its match alive.
   */
  async function expireIdle(seconds: number) {
    for (const { id } of await store.idle(seconds)) {
      await letRequestsIn(); // PGlite answers without ever giving the event loop a turn.
      try {
        const { referee, ...stored } = await read(id);
        if (stored.match.ending || stored.idleSeconds < seconds) continue;
        if (referee.view(stored.match).status === 'seeding') await store.remove(stored);
        else await store.replace(stored, entryOf(referee, referee.expire(stored.match)));
      } catch (error) {
        console.error(`Match ${id} could not be expired:`, error);
      }
    }
  }

  return { add, start, seed, move, resign, view, transcript, leaderboard, expireIdle };
}
