// A client. The referee answers a repeat as it answered the first time, so a request that got no
// answer is simply sent again.
import type { AcceptedMove, MatchView, Rejection } from 'tilemerge/referee';

const RETRY_FOR_MS = 60_000;
const TIMEOUT_MS = 20_000;

export interface Reply<View> {
  answer: AcceptedMove<unknown> | { accepted: true } | Rejection;
  view: MatchView<View>;
}

export interface LeaderboardEntry {
  id: string;
  players: string[];
  result: { score: number };
  digest: string;
  commitment: string;
}

/** `serverUrl` is asked before each try, so it can spread the requests over several servers. */
export function createClient(serverUrl: () => string) {
  async function tryOnce(path: string, init: RequestInit) {
    try {
      const response = await fetch(serverUrl() + path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
      return { status: response.status, text: await response.text() };
    } catch (error) {
      return { status: 503, text: String(error) };
    }
  }

  async function request(path: string, token?: string, body?: object) {
    const headers = { ...(token && { Authorization: `Bearer ${token}` }) };
    const init = body ? { method: 'POST', headers, body: JSON.stringify(body) } : { headers };
    const deadline = Date.now() + RETRY_FOR_MS;
    for (let pause = 50; ; pause = Math.min(2 * pause, 2000)) {
      const { status, text } = await tryOnce(path, init);
      if (status === 200) return text;
      if (status < 500 || Date.now() > deadline) throw new Error(`${status} for ${path}: ${text}`);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  const json = async <Result>(...args: Parameters<typeof request>): Promise<Result> =>
    JSON.parse(await request(...args));

  return {
    /** If this is sent again, the first match never begins, and the server deletes it. */
    start: (game: string, players: string[]) =>
      json<{ id: string; tokens: string[]; commitment: string }>('/matches', undefined, { game, players }),
    /** Without a token, a spectator's seat. */
    seat: <View>(id: string, token?: string) => ({
      view: () => json<MatchView<View>>(`/matches/${id}`, token),
      seed: (seed: string) => json<Reply<View>>(`/matches/${id}/seed`, token, { seed }),
      move: (number: number, move: unknown) => json<Reply<View>>(`/matches/${id}/moves`, token, { number, move }),
      resign: () => json<Reply<View>>(`/matches/${id}/resign`, token, {}),
    }),
    transcript: (id: string) => request(`/matches/${id}/transcript`),
    leaderboard: (game: string) => json<LeaderboardEntry[]>(`/leaderboards/${game}`),
  };
}
