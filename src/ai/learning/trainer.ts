// Temporal-difference learning on the boards after a slide. A board's value moves towards the points of the next move
// plus the value of the next board. Each weight sets its own rate, by how consistently its errors point one way. This is
// delayed TC(λ), from Wojciech Jaśkowski's "Mastering 2048" (2018).
import type { Engine } from '../../2048/engine/engine';
import { copyPosition, type Position } from '../../2048/engine/position';
import type { PlainRules } from '../../2048/rules/plain-rules';
import type { QuickRandom } from '../simulation/quick-random';
import { RandomPlay } from '../simulation/random-play';
import { BoardKeys } from './board-keys';
import { entriesOf, weightsOf, type NetworkData } from './network';
import { KEY_WORDS, type Weights } from './weights/plain';

/** A board also learns from the errors of the next boards, each counting this much of the one before. */
const LAMBDA = 0.5;
/** How many errors a board waits for. */
const DELAY = 4;
/** How often a lost game is taken up again at most, each time from a board of the last try. */
const RESTARTS = 32;
const RECENT_GAMES = 100;

/** A network's last training leaves its engine to the next, which saves a short training most of its time. */
const keptKeys = /* @__PURE__ */ new WeakMap<Float32Array, BoardKeys>();

function keysFor(rules: PlainRules, network: NetworkData): BoardKeys {
  const entries = entriesOf(network);
  if (keptKeys.get(entries)?.engine.rules !== rules) keptKeys.set(entries, new BoardKeys(rules, network.layout));
  return keptKeys.get(entries)!;
}

export class Trainer {
  /** How many games have ended, not counting those that began from a late board. */
  games = 0;
  private readonly recentScores: number[] = [];
  private readonly engine: Engine;
  private readonly keys: BoardKeys;
  private readonly weights: Weights;
  private readonly play: RandomPlay;
  private position: Position;
  /** By direction: the position's slide, and the key of that. */
  private readonly slides: Position[];
  private readonly slideKeys: Int32Array;
  /** The keys of the last boards, which wait for their errors, in a ring. */
  private readonly waiting = new Int32Array(DELAY * KEY_WORDS);
  private readonly errors = new Float64Array(DELAY);
  private movesInGame = 0;
  private lastScore = 0;
  /** One of the game's boards, each as likely. */
  private readonly sample: Position;
  /** After how many moves the sample is replaced next. */
  private sampleAt = 0;
  private restarts = 0;

  constructor(
    rules: PlainRules,
    private readonly network: NetworkData,
    private readonly random: QuickRandom,
  ) {
    this.weights = weightsOf(network);
    this.keys = keysFor(rules, network);
    const engine = (this.engine = this.keys.engine);
    this.play = new RandomPlay(engine, random);
    this.position = engine.createPosition();
    this.sample = engine.createPosition();
    this.slides = engine.lines.map(() => engine.createPosition());
    this.slideKeys = new Int32Array(this.slides.length * KEY_WORDS);
    this.play.start(this.position);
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

  /** Plays the slide that promises the highest final score, except at a restart. False if the game is over. */
  private move(): boolean {
    const { engine, keys, position, slides, slideKeys, waiting } = this;
    let legal = 0;
    for (let direction = 0; direction < slides.length; direction++) {
      if (!engine.slide(position, direction, slides[direction]!)) continue;
      keys.write(slides[direction]!, slideKeys, direction * KEY_WORDS);
      legal |= 1 << direction;
    }
    if (legal === 0) return false;
    let best = 0;
    let highest = -Infinity;
    // A loop of their own, so that the processor waits for the weights of several slides at once.
    for (let direction = 0; direction < slides.length; direction++) {
      if (!(legal & (1 << direction))) continue;
      const value = engine.scoreOf(slides[direction]!) + this.weights.sum(slideKeys, direction * KEY_WORDS);
      if (value > highest) best = direction;
      highest = Math.max(highest, value);
    }
    if (this.movesInGame > 0) this.learn(highest);
    else if (this.restarts > 0) best = this.otherThan(best, legal);
    if (this.movesInGame === this.sampleAt) this.takeSample();
    const to = (this.movesInGame % DELAY) * KEY_WORDS;
    for (let word = 0; word < keys.words; word++) waiting[to + word] = slideKeys[best * KEY_WORDS + word]!;
    this.position = slides[best]!;
    slides[best] = position;
    this.lastScore = engine.scoreOf(this.position);
    this.play.spawn(this.position);
    this.movesInGame++;
    return true;
  }

  /** A move that is never tried keeps a value of 0, however good it is. `legal` has a bit for each direction. */
  private otherThan(best: number, legal: number): number {
    const others = [...this.slides.keys()].filter((direction) => legal & (1 << direction) && direction !== best);
    return others.length > 0 ? others[this.random.integer(others.length)]! : best;
  }

  /** The nth board replaces the sample with a chance of one in n. One draw finds the next board that does. */
  private takeSample(): void {
    copyPosition(this.position, this.sample);
    this.sampleAt = Math.floor((this.movesInGame + 1) / (1 - this.random.fraction()));
  }

  /** `finalScore` is what the game is now expected to end with. */
  private learn(finalScore: number): void {
    const last = (this.movesInGame - 1) % DELAY;
    this.errors[last] = finalScore - this.lastScore - this.weights.sum(this.waiting, last * KEY_WORDS);
    if (this.movesInGame >= DELAY) this.update(this.movesInGame - DELAY);
  }

  /** Corrects the weights of the board after a move, by the errors from there on. */
  private update(move: number): void {
    let error = 0;
    for (let later = this.movesInGame - 1; later >= move; later--) error = LAMBDA * error + this.errors[later % DELAY]!;
    if (error !== 0) this.weights.correct(this.waiting, (move % DELAY) * KEY_WORDS, error);
  }

  private endGame(): void {
    const score = this.engine.scoreOf(this.position);
    if (this.movesInGame > 0) this.learn(score);
    for (let move = Math.max(0, this.movesInGame - DELAY + 1); move < this.movesInGame; move++) this.update(move);
    if (this.restarts === 0) this.recentScores[this.games++ % RECENT_GAMES] = score;
    // Games are lost on late boards, which a new game takes long to reach. So a game is taken up again.
    this.restarts = this.restarts < RESTARTS && this.movesInGame > 1 ? this.restarts + 1 : 0;
    this.movesInGame = this.sampleAt = 0;
    if (this.restarts > 0) copyPosition(this.sample, this.position);
    else this.play.start(this.position);
  }
}
