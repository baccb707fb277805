// The fields with which everything that is stored begins: saves, histories, replays, matches and transcripts.
import { isRecord, refuse } from '../validation/checks';
import { TilemergeError, type ErrorCode } from '../validation/errors';
import { show } from '../validation/show';
import { checkJsonSize } from '../validation/text';
import { differenceInRules, type GameDescription } from './description';

const FORMAT = 'tilemerge';
const VERSION = 1;

export interface Envelope<Kind extends string = string> extends GameDescription {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly kind: Kind;
}

export function envelopeOf<Kind extends string>(kind: Kind, { game, rules }: GameDescription): Envelope<Kind> {
  return { format: FORMAT, version: VERSION, kind, game, rules };
}

export function writeEnvelope(noun: string, envelope: Envelope, content: Record<string, unknown>): string {
  const text = JSON.stringify({ ...envelope, ...content });
  // Better to refuse now than to hand out text that cannot be loaded.
  checkJsonSize(`a ${noun}`, text);
  return text;
}

/**
 * It takes the versions up to `newest`. Its errors never show the whole value, since a server may pass their text on and
 * a match holds a secret.
 */
export function readEnvelope<Kind extends string>(
  noun: string,
  kinds: readonly Kind[],
  code: ErrorCode,
  data: unknown,
  newest: number = VERSION,
): Envelope<Kind> & Record<string, unknown> {
  if (!isRecord(data) || data.format !== FORMAT) {
    const hint = typeof data === 'string' ? ', but got a string: parse it first' : '';
    throw new TilemergeError(code, `the ${noun} must be an object with "format": "${FORMAT}"${hint}`);
  }
  const { version, kind, game, rules } = data;
  if (Number.isInteger(version) && (version as number) > newest) {
    throw new TilemergeError(
      code,
      `the ${noun} has format version ${version}, which is newer than this release's ${newest}: upgrade tilemerge`,
    );
  }
  if (version !== VERSION && version !== newest) refuse(code, `the ${noun}'s version`, `${newest}`, version);
  if (!kinds.includes(kind as Kind)) {
    if (kind === 'transcript') throw new TilemergeError(code, 'this is a transcript: see describeTranscript');
    refuse(code, `the ${noun}'s kind`, kinds.map((each) => show(each)).join(' or '), kind);
  }
  if (typeof game !== 'string') refuse(code, `the ${noun}'s game`, 'a name', game);
  if (!isRecord(rules)) refuse(code, `the ${noun}'s rules`, 'an object', rules);
  return data as Envelope<Kind> & Record<string, unknown>;
}

/** Why stored data is not of this game and these rules, or `null` if it is. */
export function whyOtherGame(
  noun: string,
  stored: GameDescription,
  { game, rules }: GameDescription,
  isSame?: (stored: unknown, current: unknown) => boolean,
): string | null {
  if (stored.game !== game) return `the ${noun} is of the game ${show(stored.game)}, not of ${show(game)}`;
  const difference = differenceInRules(stored.rules, rules, isSame);
  return difference && `the ${noun} was made under other rules: ${difference}`;
}
