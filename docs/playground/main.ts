import { createPanel2048 } from './2048/panel';
import { createBabylonPanel } from './babylon/panel';
import { byId, messageOf, onKeys } from './dom';
import { oneOf } from './keeping/links';
import { Notices } from './notices';
import type { Panel } from './panel';
import { followDocsTheme } from './theme';

const makers = { 2048: createPanel2048, babylon: createBabylonPanel };
const NAMES = ['2048', 'babylon'] as const;

const notices = new Notices(byId('notices'));
const panels: Partial<Record<(typeof NAMES)[number], Panel>> = {};
let current: (typeof NAMES)[number] = '2048';

function route(): void {
  panels[current]?.leave();
  const fields = new URLSearchParams(location.hash.slice(1));
  let link = [...fields.keys()].some((name) => name !== 'game') ? fields : null;
  notices.hide('link');
  try {
    current = oneOf('game', fields.get('game') ?? '2048', NAMES);
  } catch (error) {
    notices.show('link', [`The link cannot be opened: ${messageOf(error)}. Nothing was changed.`]);
    link = null;
  }
  for (const name of NAMES) {
    byId(`game-${name}`).hidden = name !== current;
    byId(`tab-${name}`).ariaCurrent = name === current ? 'page' : null;
  }
  document.title = `${byId(`tab-${current}`).textContent} · tilemerge playground`;
  // Were the position left in the address, a reload would start it over.
  history.replaceState(null, '', `#game=${current}`);
  (panels[current] ??= makers[current]()).enter(link);
}

followDocsTheme();
addEventListener('hashchange', route);
onKeys(() => panels[current]?.keys());
route();
