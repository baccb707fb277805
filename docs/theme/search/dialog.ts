// Runs in the page. typedoc opens the search dialog and moves through it with the arrow keys; this fills it.
import { createSearch, ENTRIES_FILE, type Entry, type Hit } from './ranking';
import { termOf, wordsOf } from './words';

declare global {
  interface Window {
    searchEntries: Entry[];
  }
}

const EXCERPT_WORDS = 24;
const root = document.documentElement.dataset.base!;

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** The text from the first sentence that matches, with the matching words marked. */
function excerptOf({ entry, terms }: Hit): (Node | string)[] {
  const matches = (text: string): boolean => wordsOf(text).some((word) => terms.includes(termOf(word) ?? ''));
  const sentences = entry.text.split(/(?<=[.:]) /);
  const first = matches(entry.title) ? 0 : Math.max(0, sentences.findIndex(matches));
  const words = sentences.slice(first).join(' ').split(' ');
  const shown = words
    .slice(0, EXCERPT_WORDS)
    .flatMap((word) => [matches(word) ? element('mark', '', word) : word, ' ']);
  return words.length > EXCERPT_WORDS ? [...shown, '…'] : shown;
}

function itemOf(hit: Hit, place: number): HTMLElement {
  const { entry } = hit;
  const heading = element('span', 'heading', element('span', `name ${entry.kind}`, entry.title));
  if (entry.place !== entry.title) heading.append(' ', element('span', 'parent', entry.place));
  const link = element('a', '', heading, element('span', 'excerpt', ...excerptOf(hit)));
  Object.assign(link, { href: root + entry.url, tabIndex: -1 });
  return Object.assign(element('li', '', link), { id: `search-hit-${place}`, role: 'option', ariaSelected: 'false' });
}

function connect(): void {
  const dialog = document.querySelector<HTMLDialogElement>('#tsd-search')!;
  const field = document.querySelector<HTMLInputElement>('#tsd-search-input')!;
  const list = document.querySelector<HTMLElement>('#tsd-search-results')!;
  const status = document.querySelector<HTMLElement>('#tsd-search-status')!;
  let search: ((query: string) => Hit[]) | undefined;
  let enterWaits = false;

  function openFirst(): void {
    enterWaits = !search;
    list.querySelector('a')?.click();
  }

  function show(): void {
    if (!search) return;
    const query = field.value.trim();
    const hits = search(query);
    list.replaceChildren(...hits.map(itemOf));
    list.scrollTop = 0;
    field.removeAttribute('aria-activedescendant');
    status.textContent = query && hits.length === 0 ? `Nothing found for “${query}”. Try other words.` : '';
  }

  /** The entries are large, so only a reader who searches loads them. */
  function load(): void {
    const script = Object.assign(document.createElement('script'), { src: `${root}assets/${ENTRIES_FILE}` });
    script.onload = () => {
      search = createSearch(window.searchEntries);
      show();
      if (enterWaits) openFirst();
    };
    script.onerror = () => {
      status.textContent = 'The search index could not be loaded. Open the search again to retry.';
      field.addEventListener('focus', load, { once: true });
    };
    document.head.append(script);
  }

  // typedoc's limit would cut a pasted error message short.
  field.maxLength = 500;
  field.addEventListener('input', show);
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter' && !field.getAttribute('aria-activedescendant')) openFirst();
  });
  // A reader who types on or leaves no longer wants the first hit.
  for (const type of ['input', 'cancel', 'close']) dialog.addEventListener(type, () => (enterWaits = false));
  // A hit on this very page loads no new one, and the dialog would stay in front of it.
  list.addEventListener('click', () => dialog.dispatchEvent(new Event('cancel', { cancelable: true })));
  field.addEventListener('focus', load, { once: true });
}

// This comes when the page is parsed, and before typedoc's script runs.
document.addEventListener('readystatechange', connect, { once: true });
