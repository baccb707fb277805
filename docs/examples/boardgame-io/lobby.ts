// Guards for the routes of boardgame.io's lobby that change a match: joining, leaving, renaming and playing again.
import type { Server } from 'boardgame.io/server';
import { isTaken } from './admission';
import type { Endings } from './endings';
import type { RefereedTransport } from './transport';

type Lobby = ReturnType<typeof Server>;
type Middleware = Lobby['router']['stack'][number]['stack'][number];

const bodyOf = ({ request }: { request: object }) =>
  (request as { body?: { playerID?: unknown; credentials?: string } }).body ?? {};

/** Call it after `run`, which adds the routes. */
export function guardLobby({ router, auth }: Lobby, transport: RefereedTransport, endings: Endings) {
  const inTurn: Middleware = (context, next) => {
    // The lobby would take `__proto__` for a seat, and write to it.
    if (!/^\d+$/.test(String(bodyOf(context).playerID ?? 0))) context.throw(400, 'playerID must be a seat: 0, 1, ...');
    return transport.exclusively(context.params['id']!, next);
  };

  // The lobby would offer the seat, with its score, to anyone, and delete the match when the last player has left.
  const keepSeat: Middleware = async (context, next) => {
    const found = await endings.find(context.params['id']!);
    if (!found?.isKept) return next();
    const { playerID: seat, credentials } = bodyOf(context);
    const [playerID, { metadata }] = [String(seat), found];
    const isSeated =
      isTaken(metadata, playerID) && (await auth.authenticateCredentials({ playerID, credentials, metadata }));
    if (!isSeated) context.throw(403, 'Send the playerID and credentials of your seat');
    await endings.end(context.params['id']!, 'resign', playerID);
    context.body = {};
  };

  // The guards come after the body has been read, just before the handler, so that a slow request holds up no match.
  for (const { methods, path, stack } of router.stack) {
    if (!methods.includes('POST') || !path.includes('/:id/')) continue;
    stack.splice(-1, 0, inTurn, ...(path.endsWith('/leave') ? [keepSeat] : []));
  }
}
