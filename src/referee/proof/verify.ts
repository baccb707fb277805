import { checkOptions, refuse } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { sameData, type Json } from '../../core/validation/json';
import { own } from '../../core/validation/own';
import { show } from '../../core/validation/show';
import { checkMaxWork, createWorkCheck } from '../../core/validation/work';
import { attempt, readMove, resultOf, whyRefused, type Adapter } from '../adapter';
import { isEnding, whyImpossible, type Ending } from '../match/ending';
import { checkPlayers, checkSecret, isSeeds, whyOtherRules } from '../match/fields';
import { checkOf, commitmentOf, digestOf, firstLink, isHash, keyOf, nextLink } from './hashes';
import { parseTranscript, type ParsedTranscript } from './transcript';

/**
 * What a transcript is verified against. Take it from the server, never from whoever hands you the transcript.
 *
 * @since 0.1.0
 */
export interface VerifyOptions {
  /** The digest that the server published when the match ended. */
  readonly digest: string;
  /** The commitment that a player was shown before giving a seed. With it, the server is checked too. */
  readonly commitment?: string;
  /**
   * A limit on the number of cells (or Babylon tiles) times the number of moves, by default 10⁹. Start tiles count as
   * moves.
   */
  readonly maxWork?: number;
}

/**
 * The verdict on a genuine transcript, with the facts that it proves.
 *
 * @since 0.1.0
 */
export interface ValidVerdict<State, Move, Result = Json> {
  /** Distinguishes it from a {@link FailedVerdict}. */
  readonly valid: true;
  /** The players' names, by seat. */
  readonly players: readonly string[];
  /** What the server committed to. */
  readonly commitment: string;
  /** Each player's seed, or `null` if the match ended before it came. */
  readonly seeds: readonly (string | null)[];
  /** The moves in order. */
  readonly moves: readonly Move[];
  /** The state after the last move, or `null` if the game never started. */
  readonly state: State | null;
  /** How the match ended. */
  readonly ending: Ending;
  /** The score or the winner, as in {@link MatchEnd.result}. */
  readonly result: Result | null;
}

/**
 * The verdict on a transcript that is not genuine, with the first problem found.
 *
 * @since 0.1.0
 */
export interface FailedVerdict {
  /** Distinguishes it from a {@link ValidVerdict}. */
  readonly valid: false;
  /** The part that is at fault. Parts are checked in this order. */
  readonly part: 'format' | 'rules' | 'commitment' | 'seeds' | 'move' | 'ending' | 'result' | 'digest';
  /** The number of the move at fault, counting from 1, or `null` for any other part. */
  readonly number: number | null;
  /** Where the problem is and what it is, as text that is safe to print. */
  readonly message: string;
}

/**
 * What {@link Referee.verify} finds. `valid` tells the two apart.
 *
 * @since 0.1.0
 */
export type Verdict<State, Move, Result = Json> = ValidVerdict<State, Move, Result> | FailedVerdict;

/** How far the checks have come, which is the place of the fault when one of them throws. */
type Place = { -readonly [Name in 'part' | 'number']: FailedVerdict[Name] };

function fail(message: string): never {
  throw new TilemergeError('invalid-save', message);
}

/** A hash as people paste it: in either case, with white space around it. */
function checkHash(field: string, given: unknown): string {
  const hash = typeof given === 'string' ? given.trim().toLowerCase() : given;
  return isHash(hash) ? hash : refuse('invalid-option', field, 'the 64 hexadecimal digits from the server', given);
}

function resolveOptions(options: VerifyOptions): VerifyOptions & { maxWork: number } {
  checkOptions(options, ['digest', 'commitment', 'maxWork']);
  const { digest, commitment, maxWork } = options;
  return {
    digest: checkHash('digest', digest),
    commitment: commitment === undefined ? undefined : checkHash('commitment', commitment),
    maxWork: checkMaxWork(maxWork),
  };
}

function checkCommitment(
  adapter: Adapter,
  transcript: ParsedTranscript,
  shown: string | undefined,
): { players: string[]; secret: string; commitment: string } {
  const players = checkPlayers(transcript.players, adapter.players, 'invalid-save');
  const secret = checkSecret(transcript.secret, 'invalid-save');
  const commitment = commitmentOf(transcript, players, secret);
  if (transcript.commitment !== commitment) fail('the commitment is not that of these rules, players and secret');
  if (shown !== undefined && shown !== commitment) fail(`the commitment is ${commitment}, not the given ${shown}`);
  return { players, secret, commitment };
}

/** The referee rejects a seed or a move on which the game throws, so no true transcript holds one. */
function inGame<Value>(action: () => Value): Value {
  const outcome = attempt(action);
  if ('value' in outcome) return outcome.value;
  return fail(outcome.error instanceof TilemergeError ? outcome.error.message : 'the game cannot go on from here');
}

function checkMove(adapter: Adapter, state: unknown, data: unknown): Json {
  if (state === null) fail('it comes before every player had given a seed');
  const read = readMove(adapter, data);
  if ('problem' in read) fail(read.problem);
  if (!sameData(read.move, data)) fail(`it must be written ${show(read.move)}, but is ${show(data)}`);
  const reason = inGame(() => whyRefused(adapter, state, read.move));
  if (reason !== null) fail(`it is illegal: ${reason}`);
  return read.move;
}

function audit(
  adapter: Adapter,
  text: string,
  options: ReturnType<typeof resolveOptions>,
  place: Place,
): ValidVerdict<unknown, unknown> {
  const transcript = parseTranscript(text);
  const { seeds, moves: listed, checks } = transcript;
  if (!Array.isArray(listed)) refuse('invalid-save', "the transcript's moves", 'a list', listed);
  if (!Array.isArray(checks)) refuse('invalid-save', "the transcript's checks", 'a list', checks);

  place.part = 'rules';
  const otherGame = whyOtherRules(transcript, adapter);
  if (otherGame) fail(otherGame);
  const countWork = createWorkCheck('transcript', options.maxWork, adapter.work?.(listed.length) ?? listed.length);

  place.part = 'commitment';
  const { players, secret, commitment } = checkCommitment(adapter, transcript, options.commitment);

  place.part = 'seeds';
  if (!isSeeds(seeds, players.length)) refuse('invalid-save', 'seeds', 'a seed or null for each player', seeds);
  let link = firstLink(commitment, seeds);
  if (checks[0] !== checkOf(link)) fail('the seeds are not the ones that were recorded');
  let state = seeds.includes(null) ? null : inGame(() => adapter.start(keyOf(commitment, secret, seeds)));

  place.part = 'move';
  const moves: Json[] = [];
  for (let number = 1; number <= Math.max(listed.length, checks.length - 1); number++) {
    place.number = number;
    if (number > listed.length) fail('it is missing');
    const move = checkMove(adapter, state, listed[number - 1]);
    countWork(adapter.workAt?.(state) ?? 0);
    link = nextLink(link, move);
    if (checks[number] !== checkOf(link)) fail(`${show(move)} is not the move that was recorded here`);
    state = inGame(() => adapter.play(state, move));
    moves.push(move);
  }
  place.number = null;

  place.part = 'ending';
  const { ending } = transcript;
  if (!isEnding(ending)) refuse('invalid-save', 'the ending', '{ reason, by }', ending);
  const impossible = whyImpossible(adapter, ending, { players, seeds, state });
  if (impossible) fail(impossible);

  place.part = 'result';
  const result = resultOf(adapter, state);
  if (!sameData(transcript.result, result)) {
    fail(`the result is given as ${show(transcript.result)}, but the moves lead to ${show(result)}`);
  }

  place.part = 'digest';
  // The digest that would fit is left out: someone might paste it in and take the pass for proof.
  if (digestOf(link, ending, result) !== options.digest) {
    fail('the digest is that of another match: this one keeps the rules, but is not the one that was published');
  }
  return own(
    { valid: true, players, commitment, seeds, moves: Object.freeze(moves), state, ending, result },
    'trust-frozen',
  );
}

export function verify(adapter: Adapter, text: string, given: VerifyOptions): Verdict<unknown, unknown> {
  const options = resolveOptions(given);
  const place: Place = { part: 'format', number: null };
  try {
    return audit(adapter, text, options, place);
  } catch (error) {
    if (!(error instanceof TilemergeError) || error.code === 'limit-exceeded') throw error;
    const message = place.number === null ? error.message : `move ${place.number}: ${error.message}`;
    return Object.freeze({ valid: false, ...place, message });
  }
}
