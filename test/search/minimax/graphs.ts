// Random games as graphs, and a naive minimax to hold the search against.
import fc from 'fast-check';
import { defaultRandomSource, drawFrom, type TwoPlayerGame } from 'tilemerge';

const PAYOFF_SETS = [
  [-1, 1],
  [-1, 0, 1],
  [-3, -2, -1, -0, 0, 1, 2, 3],
  [-0.3, -0.1 - 0.2, 0, 0.1 + 0.2, 0.3],
  [-Infinity, -1e308, -5e-324, 0, 5e-324, 2 ** 53, 2 ** 53 + 2, Number.MAX_VALUE, Infinity],
];
/** Moves that a careless search would take for "no move". */
const ODD_MOVES = [null, 0, false, '', undefined, { an: 'object' }];
const KEYS = {
  none: undefined,
  number: (id) => id,
  wide: (id) => id * 2 ** 70 + 2 ** 80,
  fraction: (id) => 1 + id * Number.EPSILON,
  text: (id) => `state ${id}`,
  mixed: (id) => (id % 2 ? id >> 1 : String(id >> 1)),
};

/** Every node has a twin, which lists the same moves under other names, in another order. */
export interface GraphState {
  id: number;
  twin: boolean;
}

function buildGame({ nodes, payoffs, keys, symmetric, bounded, hinted, ordered }) {
  const children = nodes.map(({ steps }, id) => steps.map((step) => id + step).filter((next) => next < nodes.length));
  const shortest = nodes.map(() => 0);
  for (let id = nodes.length - 1; id >= 0; id--) {
    if (children[id].length > 0) shortest[id] = 1 + Math.min(...children[id].map((child) => shortest[child]));
  }
  const legalMoves = ({ id, twin }) => (twin ? ODD_MOVES.toReversed() : ODD_MOVES).slice(0, children[id].length);
  const key = KEYS[keys];
  const game: TwoPlayerGame<GraphState, unknown> = {
    legalMoves,
    play(state, move) {
      const index = legalMoves(state).indexOf(move);
      if (index < 0) throw new Error(`illegal move ${move}`);
      return { id: children[state.id].at(state.twin ? -1 - index : index), twin: state.twin !== (index === 1) };
    },
    turn: ({ id }) => nodes[id].turn,
    payoff({ id }) {
      if (children[id].length > 0) throw new Error('payoff asked before the end');
      return payoffs[nodes[id].pick % payoffs.length];
    },
    ...(key && { key: ({ id, twin }) => key(2 * id + Number(twin)) }),
    ...(key && symmetric && { symmetricKey: ({ id }) => key(id) }),
    ...(bounded > 0 && { maxPayoff: Math.max(...payoffs) * bounded }),
    ...(hinted && { minPlies: ({ id }) => Math.max(0, shortest[id] - (id % 2)) }),
    ...(ordered && { movePriority: ({ id }, move) => (id * 7 + ODD_MOVES.indexOf(move) * 3) % 5 }),
  };
  return { game, states: nodes.map((_, id) => ({ id, twin: id % 3 === 1 })) as GraphState[] };
}

/** Games with transpositions, extra turns, draws and any mix of the optional members. */
export const graphGames = () =>
  fc
    .record({
      nodes: fc.array(
        fc.record({
          turn: fc.constantFrom(0, 1),
          steps: fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 5 }),
          pick: fc.nat(71),
        }),
        { minLength: 1, maxLength: 40, size: 'max' },
      ),
      payoffs: fc.constantFrom(...PAYOFF_SETS),
      keys: fc.constantFrom(...Object.keys(KEYS)),
      symmetric: fc.boolean(),
      bounded: fc.constantFrom(0, 1, 2),
      hinted: fc.boolean(),
      ordered: fc.boolean(),
    })
    .map(buildGame);

/** Larger games of that kind, which stay the same in every version of fast-check. */
export function fixedGraphGames(count) {
  const random = drawFrom(defaultRandomSource, defaultRandomSource.start('graphs'));
  const oneOf = (items) => items[random.integer(items.length)];
  const node = (_, id) => ({
    turn: oneOf([id % 2, id % 2, 0, 1]),
    steps: Array.from({ length: oneOf(id < 8 ? [2, 3, 5] : [0, 1, 2, 2, 3, 3, 4, 5]) }, () => 1 + random.integer(7)),
    pick: random.integer(72),
  });
  return Array.from({ length: count }, () =>
    buildGame({
      nodes: Array.from({ length: 34 }, node),
      payoffs: oneOf(PAYOFF_SETS),
      keys: oneOf(Object.keys(KEYS)),
      symmetric: oneOf([false, true]),
      bounded: oneOf([0, 1, 1, 2]),
      hinted: oneOf([false, true]),
      ordered: oneOf([false, false, true]),
    }),
  );
}

export const tableSizes = () => fc.constantFrom(1, 2, 3, 9, 20, 1000);

/** What player 0 wants, most important first. */
function wishes({ winner, value, plies }) {
  const side = winner === null ? 0 : winner === 0 ? 1 : -1;
  return [side, value, -side * plies];
}

function isBetter(a, b, turn) {
  const [first, second] = turn === 0 ? [wishes(a), wishes(b)] : [wishes(b), wishes(a)];
  const differs = first.findIndex((wish, index) => wish !== second[index]);
  return differs >= 0 && first[differs] > second[differs];
}

/** Minimax with no pruning. `plies` is 0 where nobody wins. It remembers only states that are equal as JSON. */
export function naive(game, start, maxDepth = Infinity, evaluate: (state) => number = () => 0) {
  const memo = new Map();
  function visit(state, depth) {
    const moves = game.legalMoves(state);
    if (moves.length === 0) {
      const value = game.payoff(state) + 0;
      return { winner: value > 0 ? 0 : value < 0 ? 1 : null, value, plies: 0 };
    }
    if (depth === 0) return { winner: null, value: evaluate(state) + 0, plies: 0 };
    const name = JSON.stringify([state, depth]);
    if (!memo.has(name)) {
      const best = moves
        .map((move) => visit(game.play(state, move), depth - 1))
        .reduce((a, b) => (isBetter(b, a, game.turn(state)) ? b : a));
      memo.set(name, { ...best, plies: best.winner === null ? 0 : best.plies + 1 });
    }
    return memo.get(name);
  }
  return visit(start, maxDepth);
}
