// bgio-postgres, made to fail where it would otherwise leave a match half written.
import { PostgresStore } from 'bgio-postgres';

type StateWrite = Parameters<PostgresStore['setState']>;

export class CheckedStore extends PostgresStore {
  /** By match: the write of its state that is under way. */
  readonly #stateWrites = new Map<string, Promise<void>>();

  override setState(...[matchID, state, log]: StateWrite) {
    const write = this.#writeAndCheck(matchID, state, log).finally(() => this.#stateWrites.delete(matchID));
    this.#stateWrites.set(matchID, write);
    return write;
  }

  /** If a server that has lost its lock writes first, bgio-postgres drops our write in silence. */
  async #writeAndCheck(...[matchID, state, log]: StateWrite) {
    await super.setState(matchID, state, log);
    const stored = await this.fetch(matchID, { state: true });
    if (JSON.stringify(stored.state) !== JSON.stringify(state)) throw new Error('Another server wrote the match first');
  }

  /** boardgame.io starts both writes at once, and could so publish the digest of an end that was never stored. */
  override async setMetadata(...[matchID, metadata]: Parameters<PostgresStore['setMetadata']>) {
    await this.#stateWrites.get(matchID);
    await super.setMetadata(matchID, metadata);
  }
}
