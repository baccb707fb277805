import { playEverything } from './games.mjs';

console.log(await playEverything());
