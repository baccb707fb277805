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
import { checkDirection, isDirection, type Direction } from '../rules/direction';
import { createPlacer, slideState, spawnContext } from '../rules/move';
import { listSpawns } from '../rules/spawn';
import { memoryField, type State2048 } from '../rules/state';
import { shownIn } from '../rules/view';
import type { Spawn, SpawnContext } from '../strategies/contracts';
import type { Duel, DuelState, DuelView } from './duel-api';
import { duelKeys } from './duel-keys';
import { distinctTiles, findTile, readTile } from './duel-tiles';
import { powerUpsOf } from './power-up-rules';
import { rulesToExtend, withSource, type PowerUpGame } from './power-ups';

type AnyGame = Game2048 | PowerUpGame;
type AnyDuel = Duel<State2048, unknown>;

/** The tiles that player 1 may place after a slide. */
interface TileChoice extends Pick<DuelState, 'position' | 'direction'> {
  readonly tiles: readonly Spawn[];
  readonly place: ReturnType<typeof createPlacer>;
}

function checkDuelState(state: DuelState): DuelState {
  const isWhole =
    isRecord(state) &&
    isRecord(state.position) &&
    (state.turn === 0 ? state.direction === null : state.turn === 1 && isDirection(state.direction));
  return isWhole ? state : refuse('invalid-state', 'state', 'a state of the duel, from duel.start(state)', state);
}

function createAdapter(game: AnyGame, randomSource: RandomSource): ReturnType<AnyDuel['forReferee']> {
  const refereed = withSource(game, randomSource);
  const inner = (refereed as Game2048).forReferee(randomSource);
  const duel = createDuel(refereed);
  const { description, legalMoves, whyIllegal, play, turn, codec } = duel;
  function view({ position, ...shown }: DuelState): DuelView {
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
  const game = given as Game2048<State2048, unknown>;
  checkListsSpawns(given, 'what the opponent may place');
  const { carry } = powerUpsOf(given);
  const description = own({ game: '2048', rules: { ...game.description.rules, duel: true } });

  function toSlide(position: State2048): DuelState {
    const { board, score, won, over, memory } = position;
    return Object.freeze({
      board,
      score,
      won,
      over: won || over,
      ...memoryField(memory),
      turn: 0,
      position,
      direction: null,
    });
  }

  function contextOf({ position, direction }: Pick<DuelState, 'position' | 'direction'>): SpawnContext {
    const slid = position.won ? null : slideState(rules, position, direction!);
    if (!slid) refuse('invalid-state', 'state.direction', 'a slide that moves', direction);
    return spawnContext(rules, position, direction!, slid);
  }

  function toPlace(position: State2048, direction: Direction): DuelState {
    const { board, score, memory } = contextOf({ position, direction });
    const won = reaches(board, rules.target);
    return Object.freeze({
      board,
      score: score!,
      won,
      over: won,
      ...memoryField(memory),
      turn: 1,
      position,
      direction,
    });
  }

  /** A search plays every tile of a state in turn, so the last state's are kept. */
  let lastChoice: TileChoice | undefined;
  function choiceIn({ position: given, direction }: DuelState): TileChoice {
    if (lastChoice?.position === given && lastChoice.direction === direction) return lastChoice;
    const position = own(given, 'trust-frozen');
    const context = contextOf({ position, direction });
    const tiles = listSpawns(rules.spawnPolicy, context);
    return (lastChoice = { position, direction, tiles, place: createPlacer(rules, position, context) });
  }

  function whyIllegal(state: DuelState, move: unknown): string | null {
    if (checkDuelState(state).over) return 'the game is over';
    if (state.turn === 0) return game.whyIllegal(state.position, move);
    return findTile(choiceIn(state).tiles, move)
      ? null
      : `${show(move)} is not among the tiles that player 1 may place`;
  }

  function play(from: DuelState, move: unknown): DuelState {
    const state = own(checkDuelState(from), 'trust-frozen');
    const { position } = state;
    if (state.turn === 1 && !state.over) {
      const { tiles, place } = choiceIn(state);
      const tile = findTile(tiles, move);
      if (tile) return toSlide(carry(position, place(tile, position.random)));
    }
    const reason = whyIllegal(state, move);
    if (reason !== null) throw new TilemergeError('illegal-move', `cannot play ${show(move)}: ${reason}`);
    return isDirection(move) ? toPlace(position, move) : toSlide(game.play(position, move));
  }

  const codec: AnyDuel['codec'] = Object.freeze({
    encodeState: (state: DuelState): Json => ({
      position: game.codec.encodeState(checkDuelState(state).position),
      direction: state.direction,
    }),
    decodeState(data: unknown): DuelState {
      if (!isRecord(data)) refuse('invalid-save', 'a state', 'an object', data);
      const position = game.codec.decodeState(data.position);
      return data.direction === null ? toSlide(position) : toPlace(position, checkDirection(data.direction));
    },
    decodeMove: (data: unknown) => readTile(data) ?? game.codec.decodeMove(data),
    size: (state: DuelState) => game.codec.size(checkDuelState(state).position),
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
      const shown = shownIn(view) as unknown as DuelView;
      return shown.turn === 1
        ? toPlace(game.fromView(shown.before!, options), checkDirection(shown.direction))
        : toSlide(game.fromView(shown, options));
    },
    legalMoves(state) {
      if (checkDuelState(state).over) return [];
      return state.turn === 0 ? game.legalMoves(state.position) : distinctTiles(choiceIn(state).tiles);
    },
    whyIllegal,
    play,
    turn: (state) => checkDuelState(state).turn,
    payoff: (state) => (checkDuelState(state).won ? 1 : state.over ? -1 : 0),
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
