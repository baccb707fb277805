import { playEverything } from './games.mjs';

console.log(playEverything());
