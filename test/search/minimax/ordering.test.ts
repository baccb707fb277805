// The order in which moves are searched, and what the search keeps of them meanwhile.
import { search, whoWins } from 'tilemerge/search';
import { expect, test } from 'vitest';

const range = (length) => Array.from({ length }, (_, index) => index);

/** Player 1 wins with any reply to any move, so each move is searched. A state is the path to it. */
function lostGame(width, repliesTo, members = {}) {
  const [searched, listed] = [[], []];
  const game = {
    legalMoves(path) {
      if (path.length === 1) listed.push(path[0]);
      return path.length === 0 ? range(width) : path.length === 1 ? repliesTo(path[0]) : [];
    },
    play(path, move) {
      if (path.length === 1) searched.push(path[0]);
      return [...path, move];
    },
    turn: (path) => path.length % 2,
    payoff: () => -1,
    ...members,
  };
  return { game, searched, listed };
}

/** The numbers below `width`, by their remainders after division by 3 in this order. */
const byRemainder = (width, order) => order.flatMap((rest) => range(width).filter((move) => move % 3 === rest));

test.each([5, 64, 65, 600])('%i moves are searched by falling priority, and equal ones in their order', (width) => {
  const { game, searched } = lostGame(width, () => [0], { movePriority: (_, move) => [0, Infinity, 7][move % 3] });
  whoWins(game, []);
  expect(searched).toEqual(byRemainder(width, [1, 2, 0]));
});

test.each([
  [5, byRemainder(5, [2, 0, 1])],
  [512, byRemainder(512, [2, 0, 1])],
  [513, range(513)],
])('without priorities, the moves that leave fewest replies come first, among up to 512: %i', (width, order) => {
  const { game, searched } = lostGame(width, (move) => range([2, 3, 1][move % 3]));
  whoWins(game, []);
  expect(searched).toEqual(order);
});

test('about a million replies are kept for later, and the rest are listed again', () => {
  // With the 4 moves themselves, two such lists make 2^20.
  const replies = Array(2 ** 19 - 2);
  const { game, listed } = lostGame(4, () => replies);
  whoWins(game, []);
  expect(listed).toEqual([0, 1, 2, 3, 2, 3]);
});

test('each round begins with the best move of the round before, and takes the others in their order', () => {
  const { game, searched } = lostGame(5, () => [0], { key: String });
  search(game, [], { depth: 2, evaluate: ([move]) => Number(move === 3) });
  expect(searched.slice(0, 5)).toEqual([3, 0, 1, 2, 4]);
});
