// Compiled, never run: states are read-only, and moves are inferred.
import {
  loadReplay,
  playReplay,
  withHistory,
  type ChanceGame,
  type Codec,
  type GameHistory,
  type Json,
  type MultiplayerGame,
  type TwoPlayerGame,
} from 'tilemerge';
import {
  asDuel,
  create2048,
  cube,
  editState,
  hexagon,
  presets,
  scoreGoal,
  rebuild2048,
  weightedSpawn,
  withPowerUps,
  type Direction,
  type Duel,
  type EffectRule,
  type Game2048,
  type Geometry,
  type HexagonDirection,
  type PowerUp,
  type PowerUpGame,
  type Spawn,
  type SpawnPolicy,
  type State2048,
  type TileMerge,
} from 'tilemerge/2048';
import { createExactPlayer, createExpectimaxPlayer, reviewGame, simulate, trainNetwork } from 'tilemerge/ai';
import { createBabylon, type BabylonMove, type BabylonState } from 'tilemerge/babylon';
import { createReferee, type Match } from 'tilemerge/referee';
import { createBot, expectimax, mcts, solve, solvePuzzle, whoWins, type MctsOptions } from 'tilemerge/search';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function typeOf<Actual>(value: Actual): { is<Expected>(same: Same<Actual, Expected>): void };

const game = create2048();
const state = game.start();
const babylon = createBabylon();
const position = babylon.start();
const undoable = withHistory(game);
const history = undoable.start(state);

// @ts-expect-error a score is read-only
state.score = 1;
// @ts-expect-error a cell is read-only
state.board[0]![0] = 2;
// @ts-expect-error a board is read-only
state.board.push([]);
// @ts-expect-error a turn is read-only
position.turn = 1;
// @ts-expect-error a stack is read-only
position.stacks[0]!.height = 2;
// @ts-expect-error its tiles are read-only
position.stacks[0]!.tiles.push('Y');
// @ts-expect-error the present is read-only
history.present = state;
// @ts-expect-error the rest of a history is private
void history.past;

// @ts-expect-error not a direction
game.play(state, 'north');
// @ts-expect-error not a direction, through a history
undoable.play(history, 'north');
// @ts-expect-error not a direction, in a replay
playReplay(game, { start: state, moves: ['north'] });
// @ts-expect-error a move of the other game
babylon.play(position, 'left');
// @ts-expect-error Babylon has no step
void withHistory(babylon).step;
// @ts-expect-error 2048 is not a game of two players
solve(game, state);
// @ts-expect-error not an option
create2048({ sise: 4 });

typeOf(history).is<GameHistory<State2048>>(true);
typeOf(undoable.legalMoves(history)).is<readonly Direction[]>(true);
typeOf(undoable.step(history, 'left').merges).is<readonly TileMerge[]>(true);
typeOf(undoable.step(history, 'left').state).is<GameHistory<State2048>>(true);
typeOf(loadReplay(babylon, '').state).is<BabylonState>(true);
typeOf(solve(babylon, position).bestMove).is<BabylonMove | null>(true);
typeOf(whoWins(babylon, position).winner).is<0 | 1 | null>(true);
typeOf(createExpectimaxPlayer(game).bestMove(state)).is<Direction | null>(true);
declare const match: Match;
typeOf(createReferee(game).view(match).end?.result?.score).is<number | undefined>(true);
typeOf(createReferee(babylon).view(match).end?.result?.winner).is<0 | 1 | null | undefined>(true);

const nim = {
  legalMoves: (pile: number) => ([1, 2] as const).filter((take) => take <= pile),
  play: (pile: number, take: 1 | 2) => pile - take,
  turn: () => 0 as const,
  payoff: () => 1,
};
typeOf(solve(nim, 5).bestMove).is<1 | 2 | null>(true);

// A game may be copied in place, and a codec may write a state as it is.
void playReplay({ ...babylon, payoff: (each) => -babylon.payoff(each) }, { start: position, moves: [] }).turn;
void withHistory({ ...babylon, payoff: (each) => -babylon.payoff(each) }).start(position).present.turn;
interface Timed {
  readonly inner: State2048;
  readonly seconds: number;
}
export const timedCodec: Codec<Timed, Direction> = {
  encodeState: (timed) => timed,
  decodeState: (data) => data as Timed,
  decodeMove: game.codec.decodeMove,
  size: () => 16,
};
export const written: Json = timedCodec.encodeState({ inner: state, seconds: 0 });
const plainCodec = game.codec.encodeState(state);
typeOf(plainCodec).is<Json>(true);
export const ownCapabilities = withHistory({
  legalMoves: () => [1],
  play: (sum: number) => sum,
  capabilities: ['undo'],
});

// Variants keep their own states and moves.
const powered = withPowerUps(game, { remove: 1 });
typeOf(editState(powered, powered.start(), (draft) => void draft.score++).powerUps.remove).is<number>(true);
typeOf(createExpectimaxPlayer(powered).bestMove(powered.start())).is<Direction | PowerUp | null>(true);
typeOf(solve(asDuel(game), asDuel(game).start(state)).bestMove).is<Direction | Spawn | null>(true);
typeOf(null as unknown as ReturnType<ReturnType<typeof createExpectimaxPlayer>['bestMove']>).is<Direction | null>(true);
// @ts-expect-error a game without power-ups takes none
game.play(state, { type: 'remove', cell: { row: 0, column: 0 } });

// A rebuilt game is of the kind that its description says.
typeOf(rebuild2048(game.description)).is<Game2048>(true);
typeOf(rebuild2048('')).is<Game2048>(true);
typeOf(rebuild2048(powered.description)).is<PowerUpGame>(true);
typeOf(rebuild2048(asDuel(game).description)).is<Duel>(true);
typeOf(rebuild2048<Duel>('')).is<Duel>(true);
typeOf(null as unknown as ReturnType<typeof rebuild2048>).is<Game2048>(true);

// A policy may name its move, and a view gives a state.
simulate(game, { policy: () => 'left' });
simulate(powered, { policy: () => 'left' });
simulate(powered, { policy: () => ({ type: 'remove', cell: { row: 0, column: 0 } }) });
simulate(game, { policy: ({ score }) => (score > 0 ? 'left' : 'up') });
simulate(game, { policy: { bestMove: () => 'left' } });
// @ts-expect-error not a direction
simulate(game, { policy: () => 'north' });
typeOf(game.fromView(createReferee(game).view(match))).is<State2048>(true);

// A built-in policy's functions may be passed on as they are.
const { spawn, outcomes } = weightedSpawn();
export const twos: SpawnPolicy = { name: 'twos', spawn, outcomes };

// The moves follow the geometry, and a game without one keeps its types.
const hexagonal = create2048({ ...presets.threes, geometry: hexagon(3), goal: scoreGoal(500) });
// @ts-expect-error a hexagon has no up
hexagonal.play(state, 'up');
// @ts-expect-error nor through a history
withHistory(hexagonal).play(history, 'up');
// @ts-expect-error the grid has no diagonals
game.play(state, 'up-left');
typeOf(hexagonal.directions).is<readonly HexagonDirection[]>(true);
typeOf(createExpectimaxPlayer(hexagonal).bestMove(state)).is<HexagonDirection | null>(true);
typeOf(createExpectimaxPlayer(hexagonal).analyze(state).values['up-left']).is<number | null>(true);
typeOf(withPowerUps(hexagonal, { swap: 1 }).legalMoves).is<PowerUpGame<HexagonDirection>['legalMoves']>(true);
typeOf(asDuel(hexagonal).legalMoves(asDuel(hexagonal).start(state))).is<readonly (HexagonDirection | Spawn)[]>(true);
typeOf(rebuild2048(hexagonal.description).directions).is<readonly HexagonDirection[]>(true);
simulate(hexagonal, { policy: () => 'up-left' });
const scorer = createExactPlayer(hexagonal, { objective: 'score' });
Math.max(scorer.analyze(hexagonal.start()).values['up-left']!, scorer.startValue());
// @ts-expect-error A player for points knows no probability.
scorer.startProbability();
reviewGame(hexagonal, { boards: [], moves: ['up-left'] }, { network: trainNetwork(hexagonal) }).moves[0]!
  .verdict satisfies 'fine' | 'mistake' | 'blunder';
// @ts-expect-error a hexagon has no up
simulate(hexagonal, { policy: () => 'up' });
typeOf(create2048(presets.threes)).is<Game2048>(true);
typeOf(null as unknown as ReturnType<typeof create2048>).is<Game2048>(true);

const cells = [0, 1].map((column) => ({ row: 0, column }));
const own = create2048({ geometry: { name: 'own', size: { rows: 2, columns: 2 }, lines: { inwards: [cells] } } });
typeOf(own.legalMoves(state)).is<readonly 'inwards'[]>(true);

// A policy fits any geometry. An effect does unless it names other directions, and one written in place is told them.
const calm: EffectRule = { name: 'calm', apply: (board) => board };
create2048({ geometry: hexagon(3), effectRule: calm, spawnPolicy: twos });
create2048({
  geometry: hexagon(3),
  effectRule: { name: 'leaning', apply: (board, { direction }) => (direction === 'up-left' ? board : board.slice()) },
});
const sideways: EffectRule<Direction> = calm;
// @ts-expect-error it knows only the directions of the grid
create2048({ geometry: hexagon(3), effectRule: sideways });
typeOf(create2048({ effectRule: calm }).directions).is<readonly Direction[]>(true);
const chosen: Geometry = state.won ? hexagon(3) : cube(3);
typeOf(create2048({ geometry: chosen }).directions).is<readonly string[]>(true);

// The searches for dice and for more players infer states and moves, too.
declare const forThree: MultiplayerGame<{ turn: number }, 'pass' | 'bid'>;
declare const withDice: TwoPlayerGame<{ turn: 0 | 1 }, 'roll'> & ChanceGame<{ turn: 0 | 1 }, 'roll'>;
typeOf(createBot(forThree, { evaluate: ({ turn }) => [turn, 0, 0] }).move({ turn: 0 })).is<'pass' | 'bid' | null>(true);
typeOf(expectimax(forThree, { turn: 0 }).bestMove).is<'pass' | 'bid' | null>(true);
typeOf(mcts(withDice, { turn: 0 }, { evaluate: ({ turn }) => turn }).bestMove).is<'roll' | null>(true);
typeOf(expectimax(game, state, { evaluate: ({ score }) => score }).bestMove).is<Direction | null>(true);
typeOf(mcts(nim, 5, {} as MctsOptions).bestMove).is<1 | 2 | null>(true);
typeOf(createBot({ ...babylon, payoff: (each) => -babylon.payoff(each) }).move(position)).is<BabylonMove | null>(true);
typeOf(solvePuzzle(game, state, { goal: ({ score }) => score > 9 }).moves).is<readonly Direction[] | null>(true);
// @ts-expect-error it has no payoff
solve(forThree, { turn: 0 });
// @ts-expect-error it has neither turn nor outcomes
createBot({ legalMoves: nim.legalMoves, play: nim.play });
