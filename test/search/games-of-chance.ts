// Random games for one to four players, with and without dice, and a naive search to hold the others against.
import fc from 'fast-check';
import { expect } from 'vitest';

const ODDS = [[1], [0.5, 0.5], [0.25, 0.75], [0.125, 0, 0.375, 0.5]];

/** Few numbers are alike, so that a tie hardly ever decides what a third player gets. */
const worthOf = (id, salt, player) =>
  (((id + 1) * 7919 + salt * 104_729 + player * 1_299_709) ** 2 % 100_003) / 1000 - 50;

function buildGame({ nodes, kind, hasDice, keyed, salt, isCyclic }) {
  const players = { alone: 1, opposed: 2, two: 2, three: 3, four: 4 }[kind];
  const target = (id, step) => (isCyclic ? (id + step) % nodes.length : Math.min(id + step, nodes.length - 1));
  const legalMoves = ({ id }) => (id === nodes.length - 1 ? [] : [...nodes[id].moves.keys()]);
  function outcomes({ id, dice }, move) {
    const { odds, steps } = nodes[id].moves[move];
    return odds.map((probability, place) => ({ state: { id: target(id, steps[place]), dice }, probability }));
  }
  const worths = (id, shift) => Array.from({ length: players }, (_, player) => worthOf(id, salt + shift, player));
  const isList = kind !== 'alone' && kind !== 'opposed';
  const ending = ({ id }) => (isList ? worths(id, 0) : worths(id, 0)[0]);
  const isOver = (state) => legalMoves(state).length === 0;
  function payoff(state) {
    if (!isOver(state)) throw new Error('the payoff was asked before the end');
    return ending(state);
  }
  const game = {
    legalMoves,
    ...(hasDice || kind === 'alone'
      ? { outcomes, play: () => expect.unreachable('play knows the coming throw') }
      : { play: (state, move) => outcomes(state, move)[0].state }),
    ...(kind !== 'alone' && { turn: ({ id }) => nodes[id].turn % players, [isList ? 'payoffs' : 'payoff']: payoff }),
    ...(keyed && { key: ({ id }) => id }),
  };
  const evaluate = (state) =>
    isOver(state) && kind === 'alone' ? ending(state) : isList ? worths(state.id, 1) : worths(state.id, 1)[0];
  const label = JSON.stringify({ nodes, kind, hasDice, keyed, salt });
  // `dice` stands for a generator.
  return { game, evaluate, kind, start: { id: 0, dice: 0 }, [fc.toStringMethod]: () => label };
}

export function chanceGames(changes = {}) {
  const steps = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 4, maxLength: 4 });
  const moves = fc.array(fc.record({ odds: fc.constantFrom(...ODDS), steps }), { maxLength: 3, size: 'max' });
  return fc
    .record({
      nodes: fc.array(fc.record({ turn: fc.nat(11), moves }), { minLength: 2, maxLength: 10, size: 'max' }),
      kind: fc.constantFrom('alone', 'opposed', 'two', 'three', 'four'),
      hasDice: fc.boolean(),
      keyed: fc.boolean(),
      salt: fc.nat(99),
      isCyclic: fc.constant(false),
      ...changes,
    })
    .map(buildGame);
}

/** The worth of each move to each player, by the definition. */
export function naiveWorths({ game, evaluate }, state, depth = Infinity) {
  const listOf = (worth) => (Array.isArray(worth) ? worth : [worth, -worth]);
  const ending = game.payoffs ?? game.payoff ?? evaluate;
  function worthOfState(next, left) {
    if (game.legalMoves(next).length === 0) return listOf(ending(next));
    if (left === 0) return listOf(evaluate(next));
    const mover = game.turn?.(next) ?? 0;
    return worthsOfMoves(next, left).reduce((best, worth) => (worth[mover] > best[mover] ? worth : best));
  }
  const worthsOfMoves = (from, left) =>
    game
      .legalMoves(from)
      .map((move) =>
        (game.outcomes?.(from, move) ?? [{ state: game.play(from, move), probability: 1 }])
          .map(({ state: next, probability }) => worthOfState(next, left - 1).map((gain) => probability * gain))
          .reduce((sum, part) => sum.map((gain, player) => gain + part[player])),
      );
  return worthsOfMoves(state, depth);
}
