import { isSameState, playThrough, wentOn, type Replay, type ReplayedGame } from '../replays/replay';
import { within } from '../validation/checks';
import { TilemergeError } from '../validation/errors';
import { own } from '../validation/own';
import { entriesOf, type Timeline } from './timeline';

const NO_REPLAY = 'this history has no replay';

export function replayOf<State, Move>(
  game: ReplayedGame<State, Move>,
  { past, present }: Timeline<State, Move>,
): Replay<State, Move> {
  const entries = entriesOf(past);
  const moves = own(entries.map(({ move }) => move));
  const start = own(entries[0] ? entries[0].state : present);
  const replay = Object.freeze({ start, moves, ...(game.keepPlaying && wentOn(present) && { keepPlaying: true }) });
  const end = within(NO_REPLAY, 'invalid-state', () => playThrough(game, replay, { maxWork: Infinity }));
  if (isSameState(game, end, present)) return replay;
  throw new TilemergeError('invalid-state', `${NO_REPLAY}: it was amended into a state that its moves do not give`);
}
