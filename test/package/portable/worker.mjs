import { playEverything } from './games.mjs';

export default { fetch: async () => new Response(await playEverything()) };
