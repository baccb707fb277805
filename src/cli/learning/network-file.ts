import { readFileSync, statSync } from 'node:fs';
import type { Game2048, State2048 } from '../../2048/index';
import type { Network } from '../../ai/index';
import { decodeNetwork, MAX_NETWORK_FILE_BYTES } from '../../ai/learning/network-file';
import { at, Failure } from '../failure';
import { checkSize } from '../files/text';

export const NETWORK_OPTION = { network: 'string' } as const;

export function readNetwork(path: string, game: Game2048<State2048, string>, isShared = false): Network {
  return at(`cannot load ${path}`, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Failure('it is not a regular file');
    checkSize(stats.size, MAX_NETWORK_FILE_BYTES);
    return decodeNetwork(game, readFileSync(path), isShared);
  });
}
