import type { Game } from '../../core/contracts/game';
import { whyIllegal } from '../../core/contracts/legality';
import type { MultiplayerGame } from '../../core/contracts/multiplayer-game';
import type { TwoPlayerGame } from '../../core/contracts/two-player-game';
import { checkMethods } from '../../core/validation/checks';
import { sameData } from '../../core/validation/json';
import { asCode, describeAnswer, faultOf, tryCall, type Answer, type Breach } from '../laws';
import { same } from '../../core/validation/same';
import { snapshot } from '../snapshot';
import { comparisonsFor } from './comparisons';
import { LazyFacts, type Facts } from './facts';
import type { GameLaw } from './law-names';

/** Unwinds to whoever knows the moves that led here. */
export class Broken implements Breach<GameLaw> {
  constructor(
    readonly law: GameLaw,
    readonly detail: string,
    readonly cause?: unknown,
  ) {}
}

/** A game's functions, wrapped so that each throws `Broken` where the game breaks a law. */
export interface Probe<State, Move> {
  facts(state: State): Facts<Move>;
  /** The same without the laws, each worked out when it is first read. */
  uncheckedFacts(state: State): Facts<Move>;
  /** The next state, or `undefined` if there is none and that law is skipped. */
  play(state: State, move: Move): State | undefined;
  /** Like `play`, with the laws that cost more calls. */
  playAndCompare(state: State, move: Move): State | undefined;
  /** `earlier` are moves of the state before: the only ones of an unknown game that can be tried as illegal ones. */
  checkIllegal(state: State, listed: readonly Move[], earlier: readonly Move[]): void;
  checkJson(state: State, move: Move): void;
  /** Holds the members that describe a move a second time to what `play` made of it. */
  checkDescriptions(state: State, move: Move, next: State): void;
}

const isNumber = (value: unknown): boolean => typeof value === 'number' && !Number.isNaN(value);
const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export function createProbe<State, Move>(
  game: Game<State, Move> & Partial<TwoPlayerGame<State, Move> & Pick<MultiplayerGame<State, Move>, 'payoffs'>>,
  start: State,
  applies: (law: GameLaw) => boolean,
): Probe<State, Move> {
  type Name =
    'legalMoves' | 'play' | 'whyIllegal' | 'turn' | 'payoff' | 'payoffs' | 'key' | 'symmetricKey' | 'minPlies';
  type Input = [State] | [State, Move];
  const twoPlayers = typeof game.turn === 'function' && typeof game.payoff === 'function';
  if (typeof game.payoffs === 'function') checkMethods('game', game, ['turn']);
  const isJson = tryCall(() => sameData(start, viaJson(start))).value === true;
  const comparisons = comparisonsFor(game, start).filter(([law]) => applies(law));
  let lastRevived: unknown = Symbol();
  const label = (name: Name, input: Input): string =>
    `${name}(state${input.length > 1 ? `, ${asCode(input[1])}` : ''})`;

  function broken(law: GameLaw, [state]: Input, detail: string, cause?: unknown): undefined {
    if (applies(law)) throw new Broken(law, `${detail}\nState: ${asCode(state)}`, cause);
    return undefined;
  }

  function invoke(name: Name, input: Input): Answer {
    const before = input.map((item) => snapshot(item)) as Input;
    const given = applies('keeps-input') ? input : snapshot(input, true);
    const answer = tryCall(() =>
      name === 'whyIllegal' ? whyIllegal(game, ...(given as [State, Move])) : Reflect.apply(game[name]!, game, given),
    );
    if (!same(before[0], input[0]) || !same(before[1], input[1])) {
      const [noun, changed] = same(before[0], input[0]) ? ['move', input[1]] : ['state', input[0]];
      broken('keeps-input', before, `${label(name, before)} changed the ${noun} to ${asCode(changed)}`);
    }
    return answer;
  }

  function call<Value>(law: GameLaw, name: Name, input: Input, valid: (value: unknown) => boolean): Value | undefined {
    const answer = invoke(name, input);
    if (!answer.threw && valid(answer.value)) return answer.value as Value;
    // Writing to a frozen state throws. The same call on a thawed copy shows whether that is the real fault.
    if (answer.threw) invoke(name, snapshot(input, true));
    return broken(
      law,
      input,
      `${label(name, input)} ${describeAnswer(answer)}`,
      answer.threw ? answer.value : undefined,
    );
  }

  function twice<Value>(name: Name, input: Input, get: () => Value): Value {
    const first = get();
    if (!applies('pure')) return first;
    const kept = snapshot(first); // The second call may reuse the first one's result as its buffer.
    const second = get();
    if (!same(kept, second))
      broken('pure', input, `${label(name, input)} gave ${asCode(kept)}, and then ${asCode(second)}`);
    return second;
  }

  const query = <Value>(name: Name, state: State, valid: (value: unknown) => boolean): Value | undefined =>
    twice(name, [state], () => call<Value>('valid-answer', name, [state], valid));

  const play = (state: State, move: Move): State | undefined =>
    call<State>('plays-legal-moves', 'play', [state, move], (next) => next !== undefined);

  /** The number of players is that of the first payoffs, which must cover every turn before and after. */
  let players: number | undefined;
  let highestTurn = 0;
  function multiplayerStatus(state: State, over: boolean): string {
    const isTurn = (turn: unknown): boolean => Number.isInteger(turn) && (turn as number) >= 0;
    const isList = (list: unknown): boolean => Array.isArray(list) && [...list].every(Number.isFinite);
    if (!over) {
      const turn = query<number>('turn', state, isTurn) ?? 0;
      if (turn >= (players ?? Infinity))
        broken('valid-answer', [state], `turn(state) gave ${turn}, but payoffs lists only ${players} players`);
      highestTurn = Math.max(highestTurn, turn);
      return `player ${turn} is to move`;
    }
    const payoffs = query<number[]>('payoffs', state, isList) ?? [];
    const fault =
      payoffs.length <= highestTurn
        ? `player ${highestTurn} has a turn`
        : payoffs.length !== (players ??= payoffs.length) && `another game ended with ${players} payoffs`;
    if (fault) broken('valid-answer', [state], `payoffs(state) gave ${asCode(payoffs)}, but ${fault}`);
    return `the game is over with payoffs ${asCode(payoffs, Infinity)}`;
  }

  function status(state: State, over: boolean): string {
    if (typeof game.payoffs === 'function') return multiplayerStatus(state, over);
    if (!twoPlayers) return over ? 'the game is over' : 'the game goes on';
    if (!over) return `player ${query('turn', state, (turn) => turn === 0 || turn === 1)} is to move`;
    const payoff = query<number>('payoff', state, isNumber) ?? 0;
    if (Math.abs(payoff) > (game.maxPayoff ?? Infinity)) {
      broken('sound-bounds', [state], `payoff(state) gave ${payoff}, but maxPayoff is ${game.maxPayoff}`);
    }
    return `the game is over with payoff ${payoff}`;
  }

  return {
    play,
    facts(state) {
      const moves = [...(query<Move[]>('legalMoves', state, Array.isArray) ?? [])];
      const isKey = (key: unknown): boolean => typeof key === 'string' || isNumber(key);
      const isCount = (plies: unknown): boolean => Number.isInteger(plies) && (plies as number) >= 0;
      const goesOn = moves.length > 0;
      return {
        moves,
        status: status(state, !goesOn),
        key: game.key && query('key', state, isKey),
        symmetricKey: game.symmetricKey && query('symmetricKey', state, isKey),
        minPlies:
          (goesOn && game.minPlies && applies('sound-bounds') && query<number>('minPlies', state, isCount)) || 0,
      };
    },
    uncheckedFacts: (state) => new LazyFacts(game, state, status),
    playAndCompare(state, move) {
      const next = twice('play', [state, move], () => play(state, move));
      if (game.whyIllegal) call('explains-illegal-moves', 'whyIllegal', [state, move], (reason) => reason === null);
      return next;
    },
    checkIllegal(state, listed, earlier) {
      if (!game.whyIllegal) return;
      for (const move of earlier.filter((other) => !listed.some((legal) => same(legal, other)))) {
        call('explains-illegal-moves', 'whyIllegal', [state, move], (reason) => typeof reason === 'string');
      }
    },
    checkDescriptions(state, move, next) {
      for (const [law, disagreement] of comparisons) {
        let detail: string | null = null;
        const fault = faultOf(() => (detail = disagreement(state, move, next)));
        if (fault ?? detail) broken(law, [state], `with the move ${asCode(move)}, ${fault ?? detail}`);
      }
    },
    checkJson(state, move) {
      if (!isJson || !applies('survives-json')) return;
      const revived = tryCall(() => viaJson(state));
      if (revived.threw)
        broken('survives-json', [state], `JSON.stringify(state) ${describeAnswer(revived)}`, revived.value);
      const calls = [['legalMoves'], ['play', move]] as const;
      // The moves of a state come one after another, and its own list needs comparing only once.
      const isRepeat = lastRevived === state;
      lastRevived = state;
      for (const [name, ...rest] of calls.slice(isRepeat ? 1 : 0)) {
        const expected = invoke(name, [state, ...rest]);
        if (expected.threw) continue;
        const kept = snapshot(expected.value); // The next call may reuse this result as its buffer.
        const actual = invoke(name, [revived.value as State, ...rest]);
        if (!actual.threw && same(kept, actual.value)) continue;
        // A result that cannot be written is reported when its own turn comes.
        const expectedJson = tryCall(() => viaJson(kept));
        if (
          expectedJson.threw ||
          (!actual.threw && same(expectedJson.value, tryCall(() => viaJson(actual.value)).value))
        )
          continue;
        const what = `${label(name, [state, ...rest])} ${describeAnswer(expected)}`;
        broken('survives-json', [state], `${what}, but after a JSON round trip it ${describeAnswer(actual)}`);
      }
    },
  };
}
