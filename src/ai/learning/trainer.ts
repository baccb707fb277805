// Temporal-difference learning on the boards after a slide. A board's value moves towards the points of the next move
// plus the value of the next board. Each weight sets its own rate, by how consistently its errors point one way. This is
// delayed TC(λ), from Wojciech Jaśkowski's "Mastering 2048" (2018).
import { CodedGame } from '../simulation/coded-game';
import { Position } from '../simulation/coded-rules';
import type { QuickRandom } from '../simulation/quick-random';
import type { SearchedRules } from '../searched-game';
import { Features, sumWeights } from './features';
import { Entry } from './layout';
import type { NetworkData } from './network';

/** A board also learns from the errors of the next boards, each counting this much of the one before. */
const LAMBDA = 0.5;
/** How many errors a board waits for. */
const DELAY = 4;
/** How often a lost game is taken up again from one of its boards. */
const RESTARTS = 8;
/** A game is sampled at every so many moves, for a board to start again from. */
const SAMPLE_EVERY = 64;
const RECENT_GAMES = 100;

export class Trainer {
  /** How many games have ended, not counting those that began from a late board. */
  games = 0;
  private readonly recentScores: number[] = [];
  private readonly game: CodedGame;
  private readonly features: Features;
  private position: Position;
  private readonly slides: Position[];
  /** The places of the weights of each slide. */
  private readonly slidePlaces: Int32Array;
  /** The same for the last boards, which wait for their errors, in a ring. */
  private readonly waitingPlaces: Int32Array;
  private readonly errors = new Float64Array(DELAY);
  private movesInGame = 0;
  private lastScore = 0;
  /** One of the game's boards, each as likely. */
  private readonly sample: Position;
  private restarts = 0;

  constructor(
    private readonly rules: SearchedRules,
    private readonly network: NetworkData,
    private readonly random: QuickRandom,
  ) {
    this.game = new CodedGame(rules);
    this.features = new Features(network.layout, this.game.coded);
    this.position = new Position(rules);
    this.sample = new Position(rules);
    this.slides = [0, 1, 2, 3].map(() => new Position(rules));
    this.slidePlaces = new Int32Array(4 * this.features.count);
    this.waitingPlaces = new Int32Array(DELAY * this.features.count);
    this.game.start(this.position, random);
  }

  train(moves: number): void {
    for (let count = 0; count < moves;) {
      if (this.move()) count++;
      else this.endGame();
    }
    this.network.moves += moves;
  }

  meanScore(): number | null {
    const { recentScores } = this;
    return this.games === 0 ? null : recentScores.reduce((sum, score) => sum + score) / recentScores.length;
  }

  private move(): boolean {
    const { features, slides, slidePlaces, waitingPlaces, position } = this;
    const { count } = features;
    const { entries } = this.network;
    let legal = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (!this.game.coded.slide(position, direction, slides[legal]!)) continue;
      features.find(slides[legal]!, slidePlaces, legal * count);
      legal++;
    }
    if (legal === 0) return false;
    let best = 0;
    let bestValue = -Infinity;
    for (let index = 0; index < legal; index++) {
      const value = slides[index]!.score + sumWeights(entries, slidePlaces, index * count, count);
      if (value > bestValue) {
        best = index;
        bestValue = value;
      }
    }
    if (this.movesInGame > 0) this.learn(bestValue);
    const to = (this.movesInGame % DELAY) * count;
    for (let index = 0; index < count; index++) waitingPlaces[to + index] = slidePlaces[best * count + index]!;
    this.position = slides[best]!;
    slides[best] = position;
    this.lastScore = this.position.score;
    this.game.spawner.spawn(this.position, this.random);
    if (++this.movesInGame % SAMPLE_EVERY === 0 && this.random.integer(this.movesInGame / SAMPLE_EVERY) === 0)
      this.sample.copy(this.position);
    return true;
  }

  /** `finalScore` is what the game is now expected to end with. */
  private learn(finalScore: number): void {
    const { count } = this.features;
    const last = (this.movesInGame - 1) % DELAY;
    this.errors[last] =
      finalScore - this.lastScore - sumWeights(this.network.entries, this.waitingPlaces, last * count, count);
    if (this.movesInGame >= DELAY) this.update(this.movesInGame - DELAY);
  }

  /** Corrects the weights of the board after a move, by the errors from there on. */
  private update(move: number): void {
    const { waitingPlaces } = this;
    const { entries } = this.network;
    const { count } = this.features;
    let error = 0;
    for (let later = this.movesInGame - 1; later >= move; later--) error = LAMBDA * error + this.errors[later % DELAY]!;
    if (error === 0) return;
    const size = Math.abs(error);
    const share = error / count;
    for (let index = (move % DELAY) * count, end = index + count; index < end; index++) {
      const place = waitingPlaces[index]!;
      const sum = entries[place + Entry.ErrorSum]!;
      const sizes = entries[place + Entry.ErrorSizeSum]!;
      // A weight that has had no error yet takes its full share.
      entries[place + Entry.Weight]! += (share * (Math.abs(sum) + 1e-9)) / (sizes + 1e-9);
      entries[place + Entry.ErrorSum] = sum + error;
      entries[place + Entry.ErrorSizeSum] = sizes + size;
    }
  }

  private endGame(): void {
    const { position } = this;
    if (this.movesInGame > 0) this.learn(position.score);
    for (let move = Math.max(0, this.movesInGame - DELAY + 1); move < this.movesInGame; move++) this.update(move);
    if (this.restarts === 0) this.recentScores[this.games++ % RECENT_GAMES] = position.score;
    // Games are lost on late boards, which a new game takes long to reach. So a game is taken up again a few times.
    this.restarts = this.restarts < RESTARTS && this.movesInGame >= 2 * SAMPLE_EVERY ? this.restarts + 1 : 0;
    this.movesInGame = 0;
    if (this.restarts > 0) position.copy(this.sample);
    else this.game.start(position, this.random);
  }
}
