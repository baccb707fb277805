import type { RefereedGame } from '../core/contracts/refereed-game';
import type { Json } from '../core/validation/json';
import { adapterOf, withoutKey, type Adapter } from './adapter';
import type { Referee } from './api';
import { checkMatch } from './match/check';
import { startMatch, type Match, type StoredMatch } from './match/match';
import { addSeed, expire, resign, submit } from './match/rulings';
import { viewOf } from './match/view';
import { writeTranscript } from './proof/transcript';
import { verify } from './proof/verify';

/** Checks the match first, and keeps its key out of errors. */
function onMatch<Rest extends unknown[], Result>(
  adapter: Adapter,
  action: (adapter: Adapter, match: StoredMatch, ...rest: Rest) => Result,
): (match: Match, ...rest: Rest) => Result {
  return (match, ...rest) => {
    try {
      return action(adapter, checkMatch(adapter, match), ...rest);
    } catch (error) {
      throw withoutKey(error);
    }
  };
}

/**
 * Makes a referee, which runs matches of a game on your server so that clients cannot cheat. It stores nothing, so one
 * referee serves any number of matches.
 *
 * @param game - 2048, Babylon, or your own game with a `forReferee`. Its random source is replaced by
 * {@link keyedRandomSource}.
 * @throws `invalid-option` for an invalid game or adapter, `limit-exceeded` past 1,000 players.
 * @example
 * ```ts
 * import { createBabylon } from 'tilemerge/babylon';
 * import { createReferee } from 'tilemerge/referee';
 *
 * const referee = createReferee(createBabylon());
 * const match = referee.start({ players: ['ann', 'bob'] });
 * referee.view(match, 'ann').waitingFor; // => ['ann', 'bob']
 * ```
 * @see [The guide to servers](../../docs/servers.md)
 * @since 0.1.0
 */
export function createReferee<State, Move, View, Revealed = null, Result = Json>(
  game: RefereedGame<State, Move, View, Revealed, Result>,
): Referee<State, Move, View, Revealed, Result> {
  const adapter = adapterOf(game);
  const referee: Referee<unknown, unknown, unknown, unknown> = {
    start: (options) => startMatch(adapter, options),
    addSeed: onMatch(adapter, addSeed),
    submit: onMatch(adapter, submit),
    resign: onMatch(adapter, (_, match, player: string) => resign(match, player)),
    expire: onMatch(adapter, expire),
    view: onMatch(adapter, viewOf),
    transcript: onMatch(adapter, writeTranscript),
    verify: (text, options) => verify(adapter, text, options),
  };
  return Object.freeze(referee) as Referee<State, Move, View, Revealed, Result>;
}
