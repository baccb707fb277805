// The dice game Pig. Roll as often as you dare: a 1 loses the points of this turn, and holding banks them.
import { defaultRandomSource, type Seed, type TwoPlayerGame } from 'tilemerge';

export interface PigState {
  readonly scores: readonly [number, number];
  /** The points of this turn. */
  readonly atStake: number;
  readonly turn: 0 | 1;
  /** The position of the generator from which `play` rolls. No search looks at it. */
  readonly random: unknown;
}

export type PigMove = 'roll' | 'hold';

const FACES = [1, 2, 3, 4, 5, 6];

const passed = (state: PigState): PigState => ({ ...state, atStake: 0, turn: state.turn === 0 ? 1 : 0 });

function held(state: PigState): PigState {
  const { scores, atStake, turn } = state;
  return passed({ ...state, scores: turn === 0 ? [scores[0] + atStake, scores[1]] : [scores[0], scores[1] + atStake] });
}

export function createPig(goal = 100) {
  function rolled(state: PigState, face: number): PigState {
    if (face === 1) return passed(state);
    const next = { ...state, atStake: state.atStake + face };
    return state.scores[state.turn] + next.atStake >= goal ? held(next) : next;
  }

  const game: TwoPlayerGame<PigState, PigMove> = {
    legalMoves: ({ scores, atStake }) =>
      Math.max(scores[0], scores[1]) >= goal ? [] : atStake === 0 ? ['roll'] : ['roll', 'hold'],
    play(state, move) {
      if (move === 'hold') return held(state);
      const { value, position } = defaultRandomSource.next(state.random);
      return rolled({ ...state, random: position }, 1 + Math.floor((6 * value) / 2 ** 32));
    },
    // What the searches use in place of `play`, so that they cannot see the coming roll.
    outcomes: (state, move) =>
      move === 'hold'
        ? [{ state: held(state), probability: 1 }]
        : FACES.map((face) => ({ state: rolled(state, face), probability: 1 / 6 })),
    turn: ({ turn }) => turn,
    payoff: ({ scores }) => (scores[0] >= goal ? 1 : -1),
    // All that the odds depend on, which leaves out the generator.
    key: ({ scores, atStake, turn }) => ((scores[0] * 2 * goal + scores[1]) * goal + atStake) * 2 + turn,
  };

  const start = (seed: Seed = 0): PigState => ({
    scores: [0, 0],
    atStake: 0,
    turn: 0,
    random: defaultRandomSource.start(String(seed)),
  });
  return { ...game, start };
}

/** Player 0's lead, as if the player to move held now. */
export function evaluate({ scores, atStake, turn }: PigState): number {
  // Having the die is worth about four points.
  return scores[0] - scores[1] + (turn === 0 ? 1 : -1) * Math.max(4, atStake - 4);
}
