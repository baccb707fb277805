// A network as bytes. docs/formats.md gives the format.
import type { Game2048 } from '../../2048/api';
import { plainRulesOf } from '../../2048/game-cache';
import type { State2048 } from '../../2048/rules/state';
import { envelopeOf, readEnvelope, whyOtherGame } from '../../core/saves/envelope';
import { checkInteger, refuse, within } from '../../core/validation/checks';
import { TilemergeError } from '../../core/validation/errors';
import { sameData } from '../../core/validation/json';
import { checkTextLength, parseJson } from '../../core/validation/text';
import { BYTES_PER_WEIGHT, checkLayout, Entry } from './layout';
import { createNetwork, dataOf, entriesOf, learntRules, type Network } from './network';

/** A file of version 1 has the weights alone, without the rest of their entries. */
const VERSION = 2;
const SIGNATURE = 'tilemerge network\n';
/** After the signature come the length of the file and that of its header. */
const HEADER_START = SIGNATURE.length + 8;
const CHECKSUM_BYTES = 4;
const PART_BYTES = 2 ** 16;
/** Few enough arguments for any stack. */
const LETTERS_PER_CALL = 2 ** 12;
/** With the gap before it. */
const MOST_BYTES_PER_ENTRY = 4 + BYTES_PER_WEIGHT;
/** Far beyond any score, and small enough for the sum over all tuples to stay a 32-bit float. */
const MAX_WEIGHT = 2 ** 100;
/** The largest network, with every weight set, takes a little over 1,109 MiB. */
export const MAX_NETWORK_FILE_BYTES = 1.25 * 2 ** 30;

// Jest's jsdom and some phones have no TextEncoder or TextDecoder. The language's own UTF-8 is in its URI functions.
function toUtf8(text: string): Uint8Array {
  return Uint8Array.from(unescape(encodeURIComponent(text)), (letter) => letter.charCodeAt(0));
}

function readHeader(bytes: Uint8Array): unknown {
  const field = "the network's header";
  checkTextLength(field, bytes.length);
  let text = '';
  for (let at = 0; at < bytes.length; at += LETTERS_PER_CALL)
    text += String.fromCharCode(...bytes.subarray(at, at + LETTERS_PER_CALL));
  try {
    text = decodeURIComponent(escape(text));
  } catch {
    refuseFile(`${field} is not UTF-8`);
  }
  return parseJson(field, text);
}

/** FNV-1a, which any change of one byte changes. */
function checksumOf(bytes: Uint8Array, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < end; at++) hash = Math.imul(hash ^ bytes[at]!, 0x01000193);
  return hash >>> 0;
}

/** In parts, since other threads may be filling entries, so that the length is not known beforehand. */
function writeEntries(entries: Float32Array): Uint8Array[] {
  const parts: Uint8Array[] = [];
  for (let place = 0, gap = 0; place < entries.length;) {
    const part = new Uint8Array(PART_BYTES);
    const view = new DataView(part.buffer);
    let at = 0;
    for (; place < entries.length && at + MOST_BYTES_PER_ENTRY <= PART_BYTES; place += Entry.Fields, gap++) {
      if (entries[place + Entry.Weight] === 0 && entries[place + Entry.ErrorSizeSum] === 0) continue;
      for (; gap > 0x7f; gap >>>= 7) part[at++] = gap | 0x80;
      part[at++] = gap;
      for (let field = 0; field < Entry.Fields; field++, at += 4) view.setFloat32(at, entries[place + field]!, true);
      gap = -1;
    }
    parts.push(part.subarray(0, at));
  }
  return parts;
}

/**
 * Writes a network as bytes, for a file or a database. It keeps each weight that training has met, with its learning rate.
 *
 * @param network - The network.
 * @throws `invalid-option` for anything that is not a network.
 * @example
 * ```ts
 * import { create2048 } from 'tilemerge/2048';
 * import { saveNetwork, trainNetwork } from 'tilemerge/ai';
 *
 * saveNetwork(trainNetwork(create2048(), { moves: 1000 })).length < 200_000; // => true
 * ```
 * @since 0.2.0
 */
export function saveNetwork(network: Network): Uint8Array {
  const data = dataOf(network);
  const { description, moves, layout } = data;
  const header = toUtf8(JSON.stringify({ ...envelopeOf('network', description), version: VERSION, moves, ...layout }));
  const parts = [header, ...writeEntries(entriesOf(data))];
  const length = parts.reduce((sum, part) => sum + part.length, HEADER_START + CHECKSUM_BYTES);

  const bytes = new Uint8Array(length);
  const view = new DataView(bytes.buffer);
  bytes.set(toUtf8(SIGNATURE));
  view.setUint32(SIGNATURE.length, length, true);
  view.setUint32(SIGNATURE.length + 4, header.length, true);
  let at = HEADER_START;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  view.setUint32(at, checksumOf(bytes, at), true);
  return bytes;
}

function refuseFile(reason: string): never {
  throw new TilemergeError('invalid-save', reason);
}

function bytesOf(given: unknown): Uint8Array {
  if (ArrayBuffer.isView(given)) return new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  // By its tag, because `instanceof` fails for a buffer from another realm, such as a frame.
  const isBuffer = Object.prototype.toString.call(given) === '[object ArrayBuffer]';
  return isBuffer
    ? new Uint8Array(given as ArrayBuffer)
    : refuse('invalid-save', 'a saved network', 'a Uint8Array', given);
}

/** Checks that the file is whole, and gives its header and its weights. */
function splitFile(given: unknown): { header: Uint8Array; body: DataView } {
  const bytes = bytesOf(given);
  checkInteger('the number of bytes in a saved network', bytes.length, 0, MAX_NETWORK_FILE_BYTES);
  if (!SIGNATURE.startsWith(String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)))) {
    refuseFile('this is not a saved network, or it was changed by being copied as text');
  }
  if (bytes.length < HEADER_START + CHECKSUM_BYTES)
    refuseFile(`the network is cut short: it has only ${bytes.length} bytes`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const length = view.getUint32(SIGNATURE.length, true);
  // A text editor turns a byte above 127 into several. If the lengths hold one, the header is no longer in its place.
  if (bytes.length !== length && (length > MAX_NETWORK_FILE_BYTES || bytes[HEADER_START] !== '{'.charCodeAt(0)))
    refuseFile('the network is damaged, perhaps by being copied as text');
  if (bytes.length < length) refuseFile(`the network is cut short: it has ${bytes.length} of its ${length} bytes`);
  if (bytes.length > length)
    refuseFile(`the network is damaged: it has ${bytes.length} bytes, and should have ${length}`);
  const end = length - CHECKSUM_BYTES;
  const headerEnd = HEADER_START + view.getUint32(SIGNATURE.length + 4, true);
  if (view.getUint32(end, true) !== checksumOf(bytes, end) || headerEnd > end) {
    refuseFile('the network is damaged: its checksum does not fit');
  }
  return {
    header: bytes.subarray(HEADER_START, headerEnd),
    body: new DataView(bytes.buffer, bytes.byteOffset + headerEnd, end - headerEnd),
  };
}

function readEntries(body: DataView, entries: Float32Array, fields: number): void {
  for (let at = 0, place = 0; at < body.byteLength; place++) {
    for (let scale = 1, byte = 0x80; byte > 0x7f && at < body.byteLength; scale *= 0x80) {
      byte = body.getUint8(at++);
      place += (byte & 0x7f) * scale;
    }
    for (let field = 0; field < fields; field++, at += 4) {
      const value = at + 4 <= body.byteLength ? body.getFloat32(at, true) : NaN;
      const isInRange = Math.abs(value) < MAX_WEIGHT && (field !== Entry.ErrorSizeSum || value >= 0);
      if (!(Entry.Fields * place < entries.length && isInRange)) refuseFile('its weights do not fit its tuples');
      entries[Entry.Fields * place + field] = value;
    }
  }
}

/**
 * Reads what {@link saveNetwork} wrote.
 *
 * @param game - The game. Its target or goal, `afterWin`, start tiles, random source and power-ups may differ from
 * those that the network was trained with.
 * @param bytes - The saved network.
 * @throws `invalid-save` if it is cut short, damaged or for other rules, `limit-exceeded` if it is too large,
 * `invalid-option` for a wrong game.
 * @example
 * ```ts
 * import { create2048, presets } from 'tilemerge/2048';
 * import { loadNetwork, saveNetwork, trainNetwork } from 'tilemerge/ai';
 *
 * const bytes = saveNetwork(trainNetwork(create2048(), { moves: 1000 }));
 * loadNetwork(create2048(), bytes).moves; // => 1000
 * loadNetwork(create2048(presets.fibonacci), bytes); // throws: the network was made under other rules
 * ```
 * @since 0.2.0
 */
export function loadNetwork<State extends State2048, Move, View>(
  game: Game2048<State, Move, View>,
  bytes: Uint8Array | ArrayBuffer,
): Network {
  return decodeNetwork(game as unknown as Game2048, bytes, false);
}

/** `loadNetwork` that can load straight into shared memory, which saves a copy of up to 1 GiB. */
export function decodeNetwork(game: Game2048<State2048, string>, bytes: unknown, isShared: boolean): Network {
  const { size } = plainRulesOf(game);
  const description = learntRules(game);
  const { header, body } = splitFile(bytes);
  const stored = readEnvelope('network', ['network'], 'invalid-save', readHeader(header), VERSION);
  const problem = whyOtherGame('network', stored, description, sameData);
  if (problem) refuseFile(problem);
  return within('the network cannot be used', 'invalid-save', () => {
    const network = createNetwork(description, checkLayout(stored, size.rows * size.columns), isShared);
    network.moves = checkInteger('moves', stored.moves, 0);
    readEntries(body, entriesOf(network), stored.version === 1 ? 1 : Entry.Fields);
    return network;
  });
}
