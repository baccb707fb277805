import { drawFrom, type RandomSource } from 'tilemerge';
import { create2048 } from 'tilemerge/2048';
import { createBabylon } from 'tilemerge/babylon';
import { createReferee, keyedRandomSource } from 'tilemerge/referee';

export const SECRET = '00112233445566778899aabbccddeeff'.repeat(2);

/** A referee with what the tests need to play under it. Moves are chosen from the stored state. */
export function refereed(game, players) {
  const referee = createReferee(game);
  const rules = game.forReferee(keyedRandomSource);

  function seeded(seeds = players.map((name) => `seed of ${name}`), secret = SECRET) {
    let match = referee.start({ players, secret });
    players.forEach((name, seat) => (match = referee.addSeed(match, name, seeds[seat]).match));
    return match;
  }

  function nextMove(match) {
    const { waitingFor, nextNumber: number } = referee.view(match);
    const moves = rules.legalMoves(match.state);
    return { player: waitingFor[0], message: { number, move: moves[(number * 7) % moves.length] } };
  }

  /** Plays until the end, or `count` moves, and gives every turn on the way. */
  function playOn(match, count = Infinity) {
    const turns = [];
    while (!match.ending && turns.length < count) {
      const { player, message } = nextMove(match);
      const ruling = referee.submit(match, player, message);
      if (!ruling.answer.accepted) throw new Error(ruling.answer.message);
      turns.push({ before: match, player, message, ...ruling });
      match = ruling.match;
    }
    return { match, turns };
  }

  function published(match) {
    return { text: referee.transcript(match), digest: referee.view(match).end.digest };
  }

  return { game, referee, players, seeded, nextMove, playOn, published };
}

/** A game with chance and hidden state: two players add a die, or pass, until `turns` turns have gone by. */
export function dice(turns, overrides = {}) {
  return {
    forReferee: (source: RandomSource) => ({
      description: { game: 'dice', rules: { turns } },
      players: 2,
      start: (entropy) => ({ turn: 0, totals: [0, 0], random: source.start(entropy) }),
      legalMoves: ({ turn }) => (turn < turns ? [{ roll: true, dice: 1 }, 'pass'] : []),
      play({ turn, totals, random }, move) {
        const draws = drawFrom(source, random);
        const gained = move === 'pass' ? 0 : 1 + draws.integer(6);
        const next = totals.map((total, seat) => (seat === turn % 2 ? total + gained : total));
        return { turn: turn + 1, totals: next, random: draws.position() };
      },
      turn: ({ turn }) => turn % 2,
      view: ({ totals }, seat) => ({ mine: totals[seat] }),
      decodeMove: (data) => data,
      result: ({ totals }) => ({ totals }),
      ...overrides,
    }),
  };
}

export const solo = refereed(create2048(), ['ann']);
export const duel = refereed(createBabylon(), ['ann', 'bob']);
export const tables = { 2048: solo, babylon: duel, dice: refereed(dice(9), ['ann', 'bob']) };

/** Through JSON, with every object's names in another order, as PostgreSQL's jsonb does. */
export function throughDatabase(value) {
  return JSON.parse(JSON.stringify(value), (_, item) =>
    item && typeof item === 'object' && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).reverse())
      : item,
  );
}

export function isDeeplyFrozen(value) {
  return typeof value !== 'object' || !value || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));
}
