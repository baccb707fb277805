// Temporal-difference learning on the boards after a slide. A board's value moves towards the points of the next move
// plus the value of the next board. Each weight sets its own rate, by how consistently its errors point one way. This is
// delayed TC(λ), from Wojciech Jaśkowski's "Mastering 2048" (2018).
import { Position } from '../simulation/coded-rules';
import type { QuickRandom } from '../simulation/quick-random';
import type { SearchedRules } from '../searched-game';
import { entriesOf, type NetworkData } from './network';
import { SelfPlay } from './self-play';
import { SlideValues } from './slide-values';
import { KEY_WORDS } from './weights/plain';

/** A board also learns from the errors of the next boards, each counting this much of the one before. */
const LAMBDA = 0.5;
/** How many errors a board waits for. */
const DELAY = 4;
/** How often a lost game is taken up again from one of its boards. */
const RESTARTS = 8;
/** A game is sampled at every so many moves, for a board to start again from. */
const SAMPLE_EVERY = 64;
const RECENT_GAMES = 100;

/** A network's last training leaves the slides that it has worked out to the next, which saves short trainings much time. */
const keptSlides = /* @__PURE__ */ new WeakMap<Float32Array, SlideValues>();

function slidesFor(rules: SearchedRules, network: NetworkData): SlideValues {
  const entries = entriesOf(network);
  if (keptSlides.get(entries)?.game.rules !== rules) keptSlides.set(entries, new SlideValues(rules, network));
  return keptSlides.get(entries)!;
}

export class Trainer {
  /** How many games have ended, not counting those that began from a late board. */
  games = 0;
  private readonly recentScores: number[] = [];
  private readonly game: SelfPlay;
  private readonly slides: SlideValues;
  /** The keys of the last boards, which wait for their errors, in a ring. */
  private readonly waiting = new Int32Array(DELAY * KEY_WORDS);
  private readonly errors = new Float64Array(DELAY);
  private movesInGame = 0;
  private lastScore = 0;
  /** One of the game's boards, each as likely. */
  private readonly sample: Position;
  private restarts = 0;

  constructor(
    rules: SearchedRules,
    private readonly network: NetworkData,
    private readonly random: QuickRandom,
  ) {
    this.slides = slidesFor(rules, network);
    this.game = new SelfPlay(this.slides, random);
    this.sample = new Position(rules);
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
    const { slides, game, waiting } = this;
    if (!game.choose()) return false;
    const { best } = game;
    if (this.movesInGame > 0) this.learn(game.values[best]!);
    const to = (this.movesInGame % DELAY) * KEY_WORDS;
    for (let word = 0; word < slides.keyWords; word++) waiting[to + word] = slides.keys[best * KEY_WORDS + word]!;
    this.lastScore = slides.scores[best]!;
    game.play();
    if (++this.movesInGame % SAMPLE_EVERY === 0 && this.random.integer(this.movesInGame / SAMPLE_EVERY) === 0)
      this.sample.copy(game.current());
    return true;
  }

  /** `finalScore` is what the game is now expected to end with. */
  private learn(finalScore: number): void {
    const last = (this.movesInGame - 1) % DELAY;
    this.errors[last] = finalScore - this.lastScore - this.slides.weights.sum(this.waiting, last * KEY_WORDS);
    if (this.movesInGame >= DELAY) this.update(this.movesInGame - DELAY);
  }

  /** Corrects the weights of the board after a move, by the errors from there on. */
  private update(move: number): void {
    let error = 0;
    for (let later = this.movesInGame - 1; later >= move; later--) error = LAMBDA * error + this.errors[later % DELAY]!;
    if (error !== 0) this.slides.weights.correct(this.waiting, (move % DELAY) * KEY_WORDS, error);
  }

  private endGame(): void {
    const { score } = this.game.current();
    if (this.movesInGame > 0) this.learn(score);
    for (let move = Math.max(0, this.movesInGame - DELAY + 1); move < this.movesInGame; move++) this.update(move);
    if (this.restarts === 0) this.recentScores[this.games++ % RECENT_GAMES] = score;
    // Games are lost on late boards, which a new game takes long to reach. So a game is taken up again a few times.
    this.restarts = this.restarts < RESTARTS && this.movesInGame >= 2 * SAMPLE_EVERY ? this.restarts + 1 : 0;
    this.movesInGame = 0;
    this.game.start(this.restarts > 0 ? this.sample : undefined);
  }
}
