// A game on 8×8 lasts for more than 100,000 moves.
import assert from 'node:assert/strict';
import { create2048 } from 'tilemerge/2048';
import { createReferee, type Match } from 'tilemerge/referee';

const DIRECTIONS = ['left', 'down', 'right', 'up'];

export const referee = createReferee(create2048({ size: 8 }));

export function startMatch() {
  return referee.addSeed(referee.start({ players: ['ann'], secret: '0'.repeat(64) }), 'ann', 1).match;
}

/** Plays on until the match has this many moves, and gives the messages that did it. */
export function playTo(match: Match, moves: number) {
  const messages: { number: number; move: string }[] = [];
  for (let number = referee.view(match).nextNumber, tries = number; number <= moves; tries++) {
    assert(!match.ending, `the game ended at move ${number}`);
    const message = { number, move: DIRECTIONS[tries % 4] };
    const ruling = referee.submit(match, 'ann', message);
    if (ruling.answer.accepted) {
      messages.push(message);
      number++;
    }
    match = ruling.match;
  }
  return { match, messages };
}
