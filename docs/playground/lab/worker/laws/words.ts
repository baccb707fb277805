// What each law of the testing kit says, in the order in which it is checked.
import type * as kit from 'tilemerge/testing';

export const MERGE_LAWS: Record<kit.MergeRuleLaw, string> = {
  pure: 'The same two tiles always get the same answer.',
  'valid-answer': 'The answer is null or a positive whole number.',
  'keeps-sum': 'A merged tile is the sum of the two.',
  symmetric: 'The order of the two tiles does not matter.',
};

export const SLIDE_LAWS: Record<kit.SlideRuleLaw, string> = {
  pure: 'The same line always slides the same way.',
  'valid-answer': 'Tiles keep their order, never move back, and change only by merging.',
  'keeps-sum': 'A slide keeps the sum of the tiles.',
  'closes-gaps': 'A line with a gap in front of a tile moves.',
};

export const SCORE_LAWS: Record<kit.ScoreRuleLaw, string> = {
  pure: 'The same tile or board always gets the same points.',
  'valid-answer': 'Points are a whole number, 0 or more.',
  grows: 'A larger tile never scores less.',
  symmetric: 'A mirrored board has the same score.',
};

export const GOAL_LAWS: Record<kit.GoalLaw, string> = {
  pure: 'The same board and score always get the same answer.',
  'valid-answer': 'The answer is true or false.',
  grows: 'A higher score never loses the goal.',
};

export const EFFECT_LAWS: Record<kit.EffectRuleLaw, string> = {
  pure: 'The same slide always has the same effect.',
  'valid-answer': 'The answer is a board of the same size, with the same walls.',
  symmetric: 'A mirrored slide has the mirrored effect.',
};

export const SPAWN_LAWS: Record<kit.SpawnPolicyLaw, string> = {
  pure: 'The same context and random numbers always give the same tile.',
  'valid-answer': 'A tile lands in an empty cell, a memory is JSON, and the outcomes add up to 1.',
  'spawns-what-it-lists': 'Whatever spawns is among the outcomes.',
  'keeps-its-odds': 'Each tile spawns as often as the outcomes say.',
  'shows-the-next-tile': 'The tile that spawns is one of those that were shown.',
  'sound-capabilities': 'A policy that is declared uniform spawns as weightedSpawn does.',
};

export const GEOMETRY_LAWS: Record<kit.GeometryLaw, string> = {
  distinct: 'Each direction moves tiles, and in another way than the others.',
  'covers-the-board': 'Each direction has every cell on one of its lines.',
  reversible: 'Each direction has an opposite.',
  connected: 'The lines join all the cells into one board.',
};

/** The kit has no check for a random source, so it is held to the laws of a game that depend on it. */
export const SOURCE_LAWS: Record<kit.GameLaw, string | null> = {
  'plays-legal-moves': 'It gives a number whenever a move needs one.',
  pure: 'The same position always gives the same tiles.',
  'survives-json': 'A position gives the same tiles after a JSON round trip.',
  'survives-codec': 'A position can be saved and loaded.',
  'keeps-input': null,
  'valid-answer': null,
  'explains-illegal-moves': null,
  'sound-key': null,
  'sound-bounds': null,
  'sound-outcomes': null,
  'referee-agrees': null,
};
