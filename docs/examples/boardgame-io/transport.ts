// boardgame.io 0.50 reads a match, changes it and writes it back without comparing, and tells the clients before the
// write. This transport lets one thing happen to a match at a time, and tells them afterwards.
import type { Game } from 'boardgame.io';
import { Master } from 'boardgame.io/master';
import { SocketIO } from 'boardgame.io/server';
import { isAllowed, readMessage, type Storage } from './admission';
import type { OriginPolicy } from './origins';
import { KeyedQueue } from './queue';

export type PubSub = SocketIO['pubSub'];

/** Runs a task while no other server runs one for this match. It fails if it cannot be sure of that. */
export type Lock = (matchID: string, task: () => Promise<unknown>) => Promise<unknown>;

type SocketOptions = NonNullable<NonNullable<ConstructorParameters<typeof SocketIO>[0]>['socketOpts']>;
type Socket = NonNullable<ReturnType<SocketIO['clientInfo']['get']>>['socket'];

const channelOf = (matchID: string) => `MATCH-${matchID}`;

/** The view of a damaged match throws, which in a listener of Redis would end the process. */
function logErrors(action: () => void) {
  try {
    action();
  } catch (error) {
    console.error(error);
  }
}

export class RefereedTransport extends SocketIO {
  readonly #lock: Lock;
  readonly #matches = new KeyedQueue();
  readonly #sockets = new KeyedQueue();
  readonly #outlet: PubSub;
  /** By channel: what the task that is running wants to tell the clients. */
  readonly #heldBack = new Map<string, Parameters<PubSub['publish']>[1][]>();

  /** One server needs neither option. */
  constructor(policy: OriginPolicy, { pubSub, lock = (_, task) => task() }: { pubSub?: PubSub; lock?: Lock } = {}) {
    // boardgame.io passes its `origins` to socket.io under a wrong name, which would admit every page.
    const socketOpts: Partial<SocketOptions> = {
      cors: { origin: policy.origins },
      allowRequest: (request, answer) => answer(null, policy.admits(request)),
    };
    super({ ...(pubSub && { pubSub }), socketOpts: socketOpts as SocketOptions });
    this.#lock = lock;
    this.#outlet = this.pubSub;
    this.pubSub = {
      publish: (channel, payload) => this.#heldBack.get(channel)!.push(payload),
      subscribe: (channel, listener) =>
        this.#outlet.subscribe(channel, (payload) => logErrors(() => listener(payload))),
      unsubscribeAll: (channel) => this.#outlet.unsubscribeAll(channel),
    };
  }

  /** How many queues are in memory. An idle one is freed. */
  get queueCount() {
    return this.#matches.size + this.#sockets.size + this.perMatchQueue.size;
  }

  /** Everything that writes a match or its metadata must go through here. */
  exclusively(matchID: string, task: () => Promise<unknown>) {
    return this.#matches.add(matchID, async () => {
      const channel = channelOf(matchID);
      this.#heldBack.set(channel, []);
      try {
        await this.#lock(matchID, task);
        for (const payload of this.#heldBack.get(channel)!) this.#outlet.publish(channel, payload);
      } finally {
        this.#heldBack.delete(channel);
        // boardgame.io's own queue cannot be relied on, since it drops it, busy or not, when the last client goes.
        this.deleteMatchQueue(matchID);
      }
    });
  }

  override init(...[app, games, origins]: Parameters<SocketIO['init']>) {
    super.init(app, games, origins);
    for (const game of games) {
      app._io!.of(game.name!).on('connection', (socket) => this.#guard(socket, app.context.db, game));
    }
  }

  /** Takes over the listeners that boardgame.io has put on a socket. */
  #guard(socket: Socket, db: Storage, game: Game) {
    const wrap = (event: string, wrapper: (handle: () => Promise<unknown>, args: unknown[]) => Promise<unknown>) => {
      const listener = socket.listeners(event).at(-1) as (...args: unknown[]) => Promise<unknown>;
      socket.off(event, listener).on(event, (...args: unknown[]) => {
        // In order, so that a socket that has gone is not entered in a match by a message that was still waiting.
        this.#sockets.add(socket.id, () => wrapper(() => listener(...args), args)).catch(console.error);
      });
    };

    socket.removeAllListeners('chat');
    for (const event of ['sync', 'update'] as const) {
      wrap(event, async (handle, args) => {
        const message = readMessage(event, args);
        if (!message) return;
        await this.exclusively(message.matchID, async () => (await isAllowed(db, game, message)) && handle());
      });
    }
    wrap('disconnect', async (handle) => {
      const client = this.clientInfo.get(socket.id);
      if (!client) return;
      try {
        await this.exclusively(client.matchID, handle);
      } finally {
        this['removeClient'](socket.id); // Also when the database cannot be reached.
      }
    });
  }

  /** Makes a move of the server's own in a player's name. Call it inside `exclusively`, which tells the clients. */
  async moveFor(db: Storage, game: Game, matchID: string, playerID: string, type: string) {
    const master = new Master(game, db, {
      send() {},
      sendAll: (payload) => this.pubSub.publish(channelOf(matchID), payload),
    });
    const payload = { type, args: [], playerID, credentials: '' };
    await master.onUpdate({ type: 'MAKE_MOVE', payload }, 0, matchID, playerID);
  }
}
