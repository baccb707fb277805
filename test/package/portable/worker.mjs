import { playEverything } from './games.mjs';

export default { fetch: () => new Response(playEverything()) };
