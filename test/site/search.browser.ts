import { expect, test } from 'vitest';
import { ON_DISK, open, PHONE, SERVED } from './harness';

const guide = (page, section) => `documents/${page}.html${section ? `#${section}` : ''}`;

/** Each question, with the page or section that must come first. */
const QUESTIONS = {
  'merge rule': guide('Your_own_rules', 'a-merge-rule'),
  'custom merge rule': guide('Your_own_rules', 'a-merge-rule'),
  'How do I write my own merge rule?': guide('Your_own_rules', 'a-merge-rule'),
  'spawn policy': guide('Your_own_rules', 'a-spawn-policy'),
  'change how tiles slide': guide('Your_own_rules', 'a-slide-rule'),
  'custom scoring': guide('Your_own_rules', 'a-score-rule'),
  'use my own random number generator': guide('Your_own_rules', 'a-random-source'),
  'how to undo a move': guide('Undo_and_saves'),
  'save a game to localStorage': guide('Undo_and_saves', 'saves'),
  'load a saved game': guide('Undo_and_saves', 'saves'),
  'animate the tiles': guide('2048', 'animation'),
  'change the board size': guide('2048', 'options'),
  'an opponent for my own game': guide('Search', 'make-an-opponent'),
  'cancel a long search': guide('Search', 'keeping-a-page-responsive'),
  'prevent cheating': guide('Servers'),
  'use with react': guide('Build_a_game', 'with-react'),
  'use with redux': guide('React_and_Redux'),
  'get a hint': guide('2048_players', 'a-hint'),
  'chance of winning': guide('2048_players', 'exact-play-and-the-chance-of-winning'),
  'train a network': guide('A_player_that_learns'),
  'who wins babylon': guide('Who_wins_Babylon'),
  'test my rule': guide('Property_testing'),
  'play in the terminal': guide('The_command'),
  obstacles: guide('Variants_of_2048', 'walls'),
  threes: guide('Variants_of_2048', 'threes'),
  'misere play': guide('Babylon', encodeURI('misère')),
  'spwan policy': guide('Your_own_rules', 'a-spawn-policy'),
  'how do I make a 5x5 board': guide('2048', 'options'),
  'monte carlo': guide('Search', 'monte-carlo-tree-search'),
  'entry points': 'index.html#entry-points',
  'getting started': 'index.html#install-and-get-started',
  'same game every time': guide('2048', 'seeds'),
  'bigger grid': guide('2048', 'options'),
  'convert board to string': guide('2048', 'boards-as-text'),
  'start from a given position': guide('2048', 'starting-from-a-given-position'),
  'keep playing after 2048': guide('2048', 'winning-and-game-over'),
  'find my mistakes in a game': guide('A_player_that_learns', 'review-a-game'),
  'make the AI easier': guide('Search', 'make-an-opponent'),
  'run search in a web worker': guide('Search', 'keeping-a-page-responsive'),
  'multiplayer over the network': guide('Servers'),
  'best score': guide('Build_a_game', 'keep-a-best-score'),
  'how to keep a high score': guide('Build_a_game', 'keep-a-best-score'),
  'new game': guide('Build_a_game', 'start-a-new-game'),
  restart: guide('Build_a_game', 'start-a-new-game'),
  'daily puzzle': guide('Build_a_game', 'share-a-daily-puzzle'),
  'change the colours of the tiles': guide('Drawing_a_board', 'colours-and-size'),
  playground: 'playground/index.html',
  'rule lab': 'playground/lab/index.html',
};

const NAMES = {
  'solve()': 'functions/tilemerge_search.solve.html',
  'solve(game, state)': 'functions/tilemerge_search.solve.html',
  MergeRule: 'interfaces/tilemerge_2048.MergeRule.html',
  create2048: 'functions/tilemerge_2048.create2048.html',
  '`withHistory`': 'functions/tilemerge.withHistory.html',
  createexpecti: 'functions/tilemerge_ai.createExpectimaxPlayer.html',
  'game.fromBoard': 'interfaces/tilemerge_2048.Game2048.html#fromboard',
  'tilemerge/referee': 'modules/tilemerge_referee.html',
};

const CODES = ['illegal-move', 'invalid-option', 'invalid-state', 'invalid-save', 'limit-exceeded'];
const ERRORS = {
  ...Object.fromEntries(CODES.map((code) => [code, guide('Errors', code)])),
  'TilemergeError: size must be': guide('Errors'),
  'TilemergeError: the save was made under other rules': guide('Errors', 'invalid-save'),
  'what does invalid-state mean?': guide('Errors', 'invalid-state'),
  'error codes': guide('Errors'),
};

const field = (page) => page.locator('#tsd-search-input');

async function openSearch(path, options) {
  const page = await open(path, options);
  await page.locator('#tsd-search-trigger').click();
  await page.getByText('Preparing search index').waitFor({ state: 'detached' });
  return page;
}

async function search(page, query, base = SERVED) {
  await field(page).fill(query);
  const urls = await page.$$eval('#tsd-search-results a', (links) => links.map(({ href }) => href));
  return urls.map((url) => url.replace(base, ''));
}

test.each([
  ['a question in plain words finds the page that teaches it', QUESTIONS],
  ['a name finds its reference page', NAMES],
  ['an error code or message finds its explanation', ERRORS],
])('%s first', async (_, cases) => {
  const page = await openSearch('index.html');
  for (const [query, expected] of Object.entries(cases)) {
    const [first = 'nothing'] = await search(page, query);
    expect.soft(first, query).toContain(expected);
  }
});

test('the words of a name find that name near the guide', async () => {
  const page = await openSearch('index.html');
  expect((await search(page, 'merge rule')).slice(0, 5)).toContain(NAMES.MergeRule);
  expect((await search(page, 'spawn policy')).slice(0, 5)).toContain('interfaces/tilemerge_2048.SpawnPolicy.html');
});

test('any punctuation is taken, and a query stays text', async () => {
  const page = await openSearch('index.html');
  for (const mark of '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~“”…🙂') {
    expect((await search(page, `${mark}walls${mark} ${mark}`))[0], mark).toBe(QUESTIONS.obstacles);
  }
  for (const query of [':::', 'constructor __proto__', 'x'.repeat(500)]) await search(page, query);
  expect(await search(page, '<qqq>zzzz</qqq>')).toEqual([]);
  expect(await page.locator('#tsd-search-status').textContent()).toContain('Nothing found for “<qqq>zzzz</qqq>”');
});

test('from disk, on a phone, Enter opens the first result', async () => {
  const page = await openSearch(NAMES.create2048, { ...PHONE, base: ON_DISK });
  expect((await search(page, 'merge rule', ON_DISK))[0]).toBe(QUESTIONS['merge rule']);
  await field(page).press('Enter');
  await page.waitForURL(ON_DISK + QUESTIONS['merge rule']);
});

test('the arrow keys choose a result, and one on the same page closes the dialog', async () => {
  const page = await openSearch(guide('Your_own_rules'));
  const [, second] = await search(page, 'spawn policy');
  for (const key of ['ArrowDown', 'ArrowDown']) await field(page).press(key);
  expect(await page.locator('[aria-selected="true"] a').evaluate(({ href }) => href)).toBe(SERVED + second);

  await search(page, 'custom merge rule');
  await field(page).press('Enter');
  await field(page).waitFor({ state: 'hidden' });
  expect(page.url()).toBe(SERVED + QUESTIONS['merge rule']);
  // The page scrolls smoothly, so the heading takes a moment to arrive.
  await expect.poll(async () => (await page.locator('#a-merge-rule').boundingBox()).y).toBeLessThan(200);
});

test('an index that does not load is reported', async () => {
  const page = await open('index.html');
  await page.route('**/search-entries.js', (route) => route.abort());
  await page.locator('#tsd-search-trigger').click();
  await expect.poll(() => page.locator('#tsd-search-status').textContent()).toContain('could not be loaded');
});

/** Types a query and presses Enter while the index is on its way. The function that it returns lets the index arrive. */
async function enterWhileLoading(page) {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await page.route('**/search-entries.js', (route) => arrival.then(() => route.continue()));
  await page.locator('#tsd-search-trigger').click();
  await field(page).fill('merge rule');
  await field(page).press('Enter');
  return arrive;
}

test('Enter before the index has loaded opens the first result when it has', async () => {
  const page = await open('index.html');
  (await enterWhileLoading(page))();
  await expect.poll(() => page.url()).toBe(SERVED + QUESTIONS['merge rule']);
});

test.each([
  ['typing on', 's'],
  ['closing the search', 'Escape'],
])('%s takes back an Enter that waits for the index', async (_, key) => {
  const page = await open(guide('Your_own_rules'));
  const arrive = await enterWhileLoading(page);
  await field(page).press(key);
  arrive();
  await page.locator('#tsd-search-results a').first().waitFor({ state: 'attached' });
  expect(await page.evaluate(() => location.hash)).toBe('');
});

test('the search does not open before its own script has come, so it misses no key', async () => {
  const page = await open('index.html');
  await page.route('**/search.js', (route) => setTimeout(() => route.continue(), 3000));
  await page.reload({ waitUntil: 'commit' });
  (await enterWhileLoading(page))();
  await expect.poll(() => page.url()).toBe(SERVED + QUESTIONS['merge rule']);
});
