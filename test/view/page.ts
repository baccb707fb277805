// A blank page in Chromium with the library, under a policy that allows no stylesheet.
import { buildSync } from 'esbuild';
import { inject } from 'vitest';
import { newPage } from '../playground/harness';

const contents = `
  import * as rules from './src/2048';
  import { mountBoard } from './src/view';
  Object.assign(window, rules, { mountBoard });
  /** Mounts a game that plays itself, as a user's would. */
  window.mount = (game, state = game.start(1), options = {}) => {
    const element = document.body.appendChild(document.createElement('div'));
    const mounted = { element, game, state, moves: [] };
    const onMove = (direction) => {
      mounted.moves.push(direction);
      const step = game.step(mounted.state, direction);
      mounted.board.show((mounted.state = step.state), step);
    };
    mounted.board = mountBoard(element, game, { onMove, ...options });
    mounted.board.show(state);
    return (window.last = mounted);
  };`;
const script = buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false }).outputFiles[0].text;
const body = `<!doctype html><meta name="viewport" content="width=device-width"><body></body>`;

export async function blankPage(options = {}) {
  const page = await newPage(options);
  const headers = { 'content-security-policy': "style-src 'none'" };
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', headers, body }));
  await page.goto(new URL('blank', inject('served')).href);
  await page.addScriptTag({ content: script });
  return page;
}
