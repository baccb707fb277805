import type { Game } from '../contracts/game';
import { isRecord, refuse, within } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { checkJson, type Json } from '../validation/json';
import { show } from '../validation/show';
import { checkTextLength, parseJson } from '../validation/text';
import { differenceInRules, type GameDescription } from './description';

/**
 * How a game's states and moves are written into a save and read back. Moves are written as they are.
 *
 * @since 0.1.0
 */
export interface Codec<State, Move> {
  /** What a save keeps of a state. */
  encodeState(state: State): Json;
  /** The state that saved data stands for. Throws a `TilemergeError` if it stands for none. */
  decodeState(data: unknown): State;
  /** The move that data stands for, legal or not. Throws a `TilemergeError` if it stands for none. */
  decodeMove(data: unknown): Move;
  /** About how much work one move from this state is, such as the number of cells. It bounds a replay. */
  size(state: State): number;
}

/**
 * A game whose histories and replays can be saved. Both built-in games are.
 *
 * @since 0.1.0
 */
export interface SavableGame<State, Move> extends Game<State, Move> {
  /** The game and its rules, as plain JSON. */
  readonly description: GameDescription;
  /** Writes and reads its states and moves. */
  readonly codec: Codec<State, Move>;
}

/**
 * What a save says about itself.
 *
 * @since 0.1.0
 */
export interface SaveDescription extends GameDescription {
  /** What it holds. `game.load`, {@link loadHistory} and {@link loadReplay} each open one kind. */
  readonly kind: 'state' | 'history' | 'replay';
  /** The version of the save format. */
  readonly version: number;
}

type Kind = SaveDescription['kind'];
type Envelope = SaveDescription & Readonly<Record<string, unknown>>;

const FORMAT = 'tilemerge';
const VERSION = 1;
const OPENERS: Readonly<Record<Kind, string>> = { state: 'game.load', history: 'loadHistory', replay: 'loadReplay' };

export function writeSave({ game, rules }: GameDescription, kind: Kind, content: Record<string, unknown>): string {
  const text = JSON.stringify({ format: FORMAT, version: VERSION, kind, game, rules, ...content });
  // Better to refuse now than to hand out a save that cannot be loaded.
  checkTextLength('a save', text.length);
  return text;
}

export function parseSave(text: unknown): unknown {
  return parseJson('the save', text);
}

export function readEnvelope(save: unknown): Envelope {
  if (!isRecord(save) || save.format !== FORMAT) {
    refuse('invalid-save', 'the save', `an object with "format": "${FORMAT}"`, save);
  }
  const { version, kind, game, rules } = save;
  if (Number.isInteger(version) && (version as number) > VERSION) {
    throw new TilemergeError(
      'invalid-save',
      `the save has format version ${version}, which is newer than this release's ${VERSION}: upgrade tilemerge`,
    );
  }
  if (version !== VERSION) refuse('invalid-save', "the save's version", `${VERSION}`, version);
  if (kind === 'transcript') throw new TilemergeError('invalid-save', 'this is a transcript: see describeTranscript');
  if (typeof kind !== 'string' || !Object.hasOwn(OPENERS, kind)) {
    refuse('invalid-save', "the save's kind", 'state, history or replay', kind);
  }
  if (typeof game !== 'string') refuse('invalid-save', "the save's game", 'a name', game);
  if (!isRecord(rules)) refuse('invalid-save', "the save's rules", 'an object', rules);
  return save as Envelope;
}

/** Checks that a parsed save is of this kind, game and rules, and has `read` make sense of its content. */
export function openSave<Content>(
  { game, rules }: GameDescription,
  kind: Kind,
  save: unknown,
  read: (envelope: Envelope) => Content,
): Content {
  const envelope = readEnvelope(save);
  const fail = (reason: string): never => {
    throw new TilemergeError('invalid-save', `the save ${reason}`);
  };
  if (envelope.game !== game) fail(`is of the game ${show(envelope.game)}, not of ${show(game)}`);
  if (envelope.kind !== kind) fail(`holds a ${envelope.kind}, not a ${kind}: open it with ${OPENERS[envelope.kind]}`);
  const difference = differenceInRules(envelope.rules, rules);
  if (difference) fail(`was made under other rules: ${difference}`);
  return within('the save is damaged', 'invalid-save', () => read(envelope));
}

/**
 * Reads what a save, a saved history or a replay is of, without loading it.
 *
 * @param text - The save.
 * @throws `invalid-save` if it is no tilemerge save or comes from a newer release, `limit-exceeded` past 64 MiB.
 * @example
 * ```ts
 * import { describeSave } from 'tilemerge';
 * import { create2048 } from 'tilemerge/2048';
 *
 * const game = create2048({ size: 5 });
 * const { kind, rules } = describeSave(game.save(game.start()));
 * [kind, rules.size]; // => ['state', { rows: 5, columns: 5 }]
 * ```
 * @since 0.1.0
 */
export function describeSave(text: string): SaveDescription {
  const { kind, version, game, rules } = readEnvelope(parseSave(text));
  return checkJson("the save's rules", { kind, version, game, rules }, 'invalid-save') as unknown as SaveDescription;
}
