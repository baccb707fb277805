/** How often `use` calls each of the game's functions. */
export function callsOf(game, use) {
  const calls = new Map();
  const counted = (name, member) => (state, move) => (calls.set(name, (calls.get(name) ?? 0) + 1), member(state, move));
  const members = Object.entries(game).map(([name, member]) => [
    name,
    typeof member === 'function' ? counted(name, member) : member,
  ]);
  use(Object.fromEntries(members));
  return [...calls]
    .sort()
    .map(([name, count]) => `${name} ${count}`)
    .join(', ');
}

const table = (rows) =>
  Object.entries(rows)
    .map(([name, row]) => `${name}: ${row}`)
    .join('\n');

/** One line of text for each named case. */
export const forEach = (cases, measure) =>
  table(Object.fromEntries(Object.entries(cases).map(([name, each]) => [name, measure(each)])));
