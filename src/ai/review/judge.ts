// The verdict on one move.
import type { PlainRules } from '../../2048/rules/plain-rules';
import type { State2048 } from '../../2048/rules/state';
import type { PowerUpState } from '../../2048/variants/power-up-moves';
import type { ExpectimaxBudget } from '../../search/expectimax/limits';
import type { Task } from '../../search/task';
import { TranspositionTable } from '../expectimax/bitboard/table';
import type { Setup } from '../expectimax/contracts';
import { deepen, type SearchTools } from '../expectimax/deepen';
import { playsForWin } from '../expectimax/evaluators/puzzle';
import { Playouts, type Prospect } from './playouts';
import type { Review } from './result';
import type { AnyGame, AnyMove, Turn } from './turns';

type Judgment = Review<AnyMove>['moves'][number];
type Verdict = Judgment['verdict'];

// These were chosen on 3×3, where the exact player knows each move's true loss.
/** The share of the best move's points that a move has to lose in the search, to get a deeper look. */
const SUSPECT_SHARE = 0.05;
/** The share that it has to lose in the playouts. */
const MISTAKE_SHARE = 0.15;
const BLUNDER_SHARE = 0.5;
/** That loss is believed if the move is survived less often by this share, or if all but this share of the games end. */
const MARGIN = 0.1;

/** A suspect is cleared if this many playouts all go on without a power-up, as most do. */
const FIRST_PLAYOUTS = 32;
/** A round has this many playouts to learn from, and then as many that count. A fault has to stand in each. */
const ROUNDS = [200, 600];
/** No further round would clear a move that is survived less than this share as often as the best. */
const HOPELESS_SHARE = 0.5;

function verdictOf(got: Prospect, missed: Prospect): Verdict {
  const isRiskier = got.survival < (1 - MARGIN) * missed.survival;
  const isPlayedOut = Math.max(got.unfinished, missed.unfinished) <= MARGIN;
  const loses = (share: number): boolean => missed.points - got.points > share * Math.abs(missed.points);
  if (!(isRiskier || isPlayedOut) || !loses(MISTAKE_SHARE)) return 'fine';
  return loses(BLUNDER_SHARE) ? 'blunder' : 'mistake';
}

export class Judge {
  private readonly tools: SearchTools;

  constructor(
    private readonly game: AnyGame,
    private readonly rules: PlainRules,
    private readonly setup: Setup,
    private readonly budget: ExpectimaxBudget,
    private readonly isAsync: boolean,
  ) {
    this.tools = { rules, setupSource: setup, table: new TranspositionTable() };
  }

  /** It yields in order to pause. */
  *judge({ state, moves }: Turn): Task<unknown, Judgment> {
    if (typeof moves[0] !== 'string') return { played: moves[0]!, best: moves[0]!, loss: 0, verdict: 'fine' };
    const { values } = yield* deepen(this.tools, state, this.budget, this.isAsync);
    const ranked = this.rules.directions
      .filter((move) => values[move] !== null)
      .sort((a, b) => values[b]! - values[a]!);
    const played = ranked.find((move) => moves.includes(move))!;
    const behind = (best: string): Omit<Judgment, 'verdict'> => ({
      played,
      best,
      loss: Math.max(0, values[best]! - values[played]!),
    });

    const waysOut = this.losesForCertain(state, played)
      ? ranked.filter((move) => !this.losesForCertain(state, move))
      : [];
    const wayOut = waysOut.find((move) => this.winsForCertain(state, move)) ?? waysOut[0];
    if (wayOut) return { ...behind(wayOut), verdict: 'blunder' };
    const best = ranked[0]!;
    const highest = values[best]!;
    if (values[played] === highest) return { ...behind(played), verdict: 'fine' };
    const isSuspect = values[played]! < (1 - SUSPECT_SHARE) * highest && !this.winsForCertain(state, played);
    return { ...behind(best), verdict: isSuspect ? yield* this.lookDeeper(state, played, best) : 'fine' };
  }

  private *lookDeeper(state: State2048, played: string, best: string): Generator<void, Verdict> {
    const playoutsAfter = (move: string): Playouts =>
      new Playouts(this.setup, state, this.rules.directions.indexOf(move), playsForWin(this.rules, state));
    const afterPlayed = playoutsAfter(played);
    if ((yield* afterPlayed.run(FIRST_PLAYOUTS)).unfinished === 1) return 'fine';

    const afterBest = playoutsAfter(best);
    const { powerUps } = state as Partial<PowerUpState>;
    let verdict: Verdict = 'fine';
    for (const count of ROUNDS) {
      yield* afterPlayed.run(count, powerUps);
      yield* afterBest.run(count, powerUps);
      const [got, missed] = [yield* afterPlayed.run(count, powerUps), yield* afterBest.run(count, powerUps)];
      verdict = verdictOf(got, missed);
      if (verdict === 'fine' || got.survival < HOPELESS_SHARE * missed.survival) break;
    }
    return verdict;
  }

  /** The move as it falls is tried first, which saves listing the outcomes of nearly every move. */
  private alwaysEnds(state: State2048, move: string, isEnding: (next: State2048) => boolean): boolean {
    const { game } = this;
    return isEnding(game.play(state, move)) && game.outcomes(state, move).every((next) => isEnding(next.state));
  }

  private losesForCertain(state: State2048, move: string): boolean {
    const winCounts = playsForWin(this.rules, state);
    return this.alwaysEnds(state, move, ({ over, won, movesLeft }) => over && (winCounts ? !won : movesLeft !== 0));
  }

  private winsForCertain(state: State2048, move: string): boolean {
    return playsForWin(this.rules, state) && this.alwaysEnds(state, move, ({ won }) => won);
  }
}
