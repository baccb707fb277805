/** How hard a bot thinks. Nothing here is a time, so a level plays alike on every machine. */
export interface Level {
  /** The nodes for a move by minimax or expectimax with an evaluation, and by Monte Carlo search without one. */
  readonly lookaheadNodes: number;
  readonly monteCarloNodes: number;
  /** The share of its moves on which it looks no further than the move itself, and so overlooks any reply. */
  readonly carelessness: number;
  /** The same in a game with chance, where luck hides more of a careless move. */
  readonly carelessnessWithLuck: number;
}

export const LEVELS: readonly Level[] = [
  { lookaheadNodes: 100, monteCarloNodes: 200, carelessness: 0.65, carelessnessWithLuck: 1 },
  { lookaheadNodes: 300, monteCarloNodes: 1000, carelessness: 0.3, carelessnessWithLuck: 0.6 },
  { lookaheadNodes: 1000, monteCarloNodes: 4000, carelessness: 0.16, carelessnessWithLuck: 0.4 },
  { lookaheadNodes: 8000, monteCarloNodes: 14_000, carelessness: 0.04, carelessnessWithLuck: 0.2 },
  { lookaheadNodes: 60_000, monteCarloNodes: 60_000, carelessness: 0, carelessnessWithLuck: 0 },
];

/** What the look at its own moves may take, at any level. It is enough where states have 1,000 moves. */
export const GLANCE_NODES = 70_000;

/** On top of its nodes, a bot spends this share of them on trying to solve the game. */
export const PROOF_SHARE = 1 / 4;
