import { declare } from '../../core/contracts/capabilities';
import type { RandomSource } from '../../core/random/source';
import { openSave, parseSave, saveState } from '../../core/saves/save';
import { isRecord, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import type { Json } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import type { Game2048 } from '../api';
import { checkListsSpawns } from '../game-cache';
import { reaches } from '../rules/board';
import { createEnding } from '../rules/move';
import { isDirection, type PlainRules } from '../rules/plain-rules';
import { listSpawns } from '../rules/spawn';
import { checkMovesLeft, memoryField, type State2048 } from '../rules/state';
import { shownIn } from '../rules/view';
import type { Spawn } from '../strategies/contracts';
import type { Duel, DuelState as AnyDuelState, DuelView } from './duel-api';
import { duelKeys } from './duel-keys';
import { progressOf, type Placing, type Progress } from './duel-placing';
import { distinctTiles, findTile, NO_TILE, readTile } from './duel-tiles';
import { powerUpsOf } from './power-up-rules';
import { rulesToExtend, withSource, type PowerUpGame } from './power-ups';

type AnyGame = Game2048<State2048, string> | PowerUpGame<string>;
type AnyDuel = Duel<State2048, string | object>;
type DuelState = AnyDuelState<State2048, string>;

/** The moves of player 1 in one state. */
interface TileChoice extends Progress {
  readonly state: Placing;
  readonly tiles: readonly Spawn[];
  readonly end: ReturnType<typeof createEnding>;
}

function checkDuelState(rules: PlainRules, state: DuelState): DuelState {
  const isWhole =
    isRecord(state) &&
    isRecord(state.position) &&
    (state.turn === 0 ? state.direction === null : state.turn === 1 && isDirection(rules, state.direction));
  return isWhole ? state : refuse('invalid-state', 'state', 'a state of the duel, from duel.start(state)', state);
}

function createAdapter(game: AnyGame, randomSource: RandomSource): ReturnType<AnyDuel['forReferee']> {
  const refereed = withSource(game, randomSource);
  const inner = (refereed as Game2048<State2048, string>).forReferee(randomSource);
  const duel = createDuel(refereed);
  const { description, legalMoves, whyIllegal, play, turn, codec } = duel;
  function view({ position, ...shown }: DuelState): DuelView<string> {
    const before = inner.view(position, 0);
    return { ...before, ...shown, ...(shown.turn === 1 && { before }) };
  }
  return declare<ReturnType<AnyDuel['forReferee']>, object>({
    ...{ description, legalMoves, whyIllegal, play, turn, view, publicView: view },
    players: 2,
    start: (entropy) => duel.start(refereed.start(entropy)),
    isOver: ({ over }) => over,
    work: inner.work,
    workAt: codec.workAt,
    decodeMove: codec.decodeMove,
    result: ({ won, over }) => ({ winner: won ? 0 : over ? 1 : null }),
  });
}

function createDuel(given: AnyGame): AnyDuel {
  const rules = rulesToExtend(given, 'asDuel');
  const game = given as Game2048<State2048, string | object>;
  const check = (state: DuelState): DuelState => checkDuelState(rules, state);
  checkListsSpawns(given, 'what the opponent may place');
  const { carry } = powerUpsOf(given);
  const description = own({ game: '2048', rules: { ...game.description.rules, duel: true } });

  function toSlide(position: State2048): DuelState {
    const { board, score, won, over, memory, movesLeft } = position;
    return Object.freeze({
      ...{ board, score, won, over: won || over, ...memoryField(memory), ...(rules.maxMoves && { movesLeft }) },
      turn: 0,
      position,
      direction: null,
    });
  }

  /** If no more tiles are due, it is player 0's turn again. */
  function toPlace(placing: Placing): DuelState {
    const { position, direction } = placing;
    const { context, placed, mostDue } = progressOf(rules, placing);
    if (mostDue === 0) return toSlide(carry(position, createEnding(rules, position, context)(position.random)));
    const { board, score, memory } = context;
    // No tile can spoil a target, but one may spoil a goal.
    const won = !rules.goal && reaches(board, rules.target);
    return Object.freeze({
      ...{ board, score, won, over: won, ...memoryField(memory) },
      ...(rules.maxMoves && { movesLeft: checkMovesLeft(rules, position.movesLeft, 1) }),
      turn: 1,
      position,
      direction,
      ...(placed[0] && { placed: own(placed) }),
    });
  }

  /** A search plays every tile of a state in turn, so the last state's are kept. */
  let lastChoice: TileChoice | undefined;
  function choiceIn({ position, direction, placed }: DuelState): TileChoice {
    const last = lastChoice?.state;
    if (last?.position === position && last.direction === direction && last.placed === placed) return lastChoice!;
    const state = own({ position, direction, placed }, 'trust-frozen');
    const progress = progressOf(rules, state);
    const { context, mostDue, mayEnd } = progress;
    const tiles = [...(mostDue > 0 ? listSpawns(rules.spawnPolicy, context) : []), ...(mayEnd ? [NO_TILE] : [])];
    return (lastChoice = { ...progress, state, tiles, end: createEnding(rules, state.position, context) });
  }

  function whyIllegal(state: DuelState, move: string | object): string | null {
    if (check(state).over) return 'the game is over';
    if (state.turn === 0) return game.whyIllegal(state.position, move);
    return findTile(choiceIn(state).tiles, move)
      ? null
      : `${show(move)} is not among the tiles that player 1 may place`;
  }

  function play(from: DuelState, move: string | object): DuelState {
    const state = own(check(from), 'trust-frozen');
    const { position } = state;
    if (state.turn === 1 && !state.over) {
      const { tiles, end, placed, mostDue } = choiceIn(state);
      const tile = findTile(tiles, move);
      if (tile === NO_TILE) return toSlide(carry(position, end(position.random)));
      if (tile && mostDue === 1) return toSlide(carry(position, end(position.random, tile)));
      if (tile) return toPlace({ ...state, placed: [...placed, tile] });
    }
    const reason = whyIllegal(state, move);
    if (reason !== null) throw new TilemergeError('illegal-move', `cannot play ${show(move)}: ${reason}`);
    return isDirection(rules, move) ? toPlace({ position, direction: move }) : toSlide(game.play(position, move));
  }

  const codec: AnyDuel['codec'] = Object.freeze({
    encodeState: (state: DuelState): Json => ({
      position: game.codec.encodeState(check(state).position),
      direction: state.direction,
      ...(state.placed && { placed: state.placed as unknown as Json }),
    }),
    decodeState(data: unknown): DuelState {
      if (!isRecord(data)) refuse('invalid-save', 'a state', 'an object', data);
      const position = game.codec.decodeState(data.position);
      return data.direction === null ? toSlide(position) : toPlace({ ...data, position } as Placing);
    },
    decodeMove: (data: unknown) => readTile(data) ?? game.codec.decodeMove(data),
    size: (state: DuelState) => game.codec.size(check(state).position),
    workAt: ({ position }: DuelState) => (game.codec.workAt ?? game.codec.size)(position),
  });

  return declare<AnyDuel, object>({
    description,
    codec,
    maxPayoff: 1,
    ...duelKeys(rules),
    start(state) {
      game.codec.encodeState(state); // Checks all of it.
      return toSlide(own(state));
    },
    fromView(view, options) {
      const shown = shownIn(view) as unknown as DuelView<string>;
      return shown.turn === 1
        ? toPlace({ ...shown, position: game.fromView(shown.before!, options) })
        : toSlide(game.fromView(shown, options));
    },
    legalMoves(state) {
      if (check(state).over) return [];
      return state.turn === 0 ? game.legalMoves(state.position) : distinctTiles(choiceIn(state).tiles);
    },
    whyIllegal,
    play,
    turn: (state) => check(state).turn,
    payoff: (state) => (check(state).won ? 1 : state.over ? -1 : 0),
    save: (state) => saveState(description, codec, state),
    load: (text) => openSave(description, 'state', parseSave(text), (save) => codec.decodeState(save.state)),
    forReferee: (source) => createAdapter(given, source),
  });
}

/**
 * Turns 2048 into a two-player game, in which the opponent places each new tile. With `tilemerge/search` you can then
 * play "evil 2048", or solve a small board.
 *
 * @param game - The game, with or without power-ups. Its spawn policy must have `outcomes`, as the built-in ones do.
 * @throws `invalid-option` for an invalid game, or a copy with a replaced member.
 * @example
 * ```ts
 * import { asDuel, create2048 } from 'tilemerge/2048';
 * import { whoWins } from 'tilemerge/search';
 *
 * const game = create2048({ size: 2, target: 8 });
 * const duel = asDuel(game);
 * whoWins(duel, duel.start(game.start())).winner; // => 0
 * ```
 * @see [Evil 2048](../../../docs/variants.md#evil-2048)
 * @since 0.2.0
 */
export function asDuel<State extends State2048, Move, View>(game: Game2048<State, Move, View>): Duel<State, Move> {
  return createDuel(game as unknown as AnyGame) as unknown as Duel<State, Move>;
}
