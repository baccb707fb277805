// The strategies of a game, each with the check of the testing kit that fits it.
import type { Strategy } from 'tilemerge';
import { classicMerge } from 'tilemerge/2048';
import type { AnyGame } from '../../boards';
import { mergeOfCells, type Reach } from './reach';
import * as words from './words';

export interface Subject {
  /** The option of `create2048` that holds the strategy. */
  readonly option: keyof AnyGame['options'];
  readonly title: string;
  /** The kit's function. */
  readonly check: `check${string}`;
  /** All the laws of the check, with `null` for those that do not apply. */
  readonly laws: Readonly<Record<string, string | null>>;
  /** The laws that no fair rule breaks. By default `pure` and `valid-answer`. */
  readonly required?: readonly string[];
  /** Whether its check plays by the other rules, and would blame it for their faults. */
  readonly playsOthers?: boolean;
  options(reach: Reach): Readonly<Record<string, unknown>>;
  /** The tiles that the kit's message names, and what the rule makes of them. */
  readonly drawing?: {
    tilesIn(counterexample: string): number[][];
    apply(tiles: readonly number[]): readonly number[];
  };
}

/** Whether it is just as the library made it. */
function isBuiltIn({ capabilities, ...members }: Strategy): boolean {
  return Object.entries(members).every(([name, member]) => capabilities?.madeFor?.[name] === member);
}

/** A subject comes after those that its check relies on. */
export function subjectsOf({ options: rules }: AnyGame): Subject[] {
  const { size, geometry, walls, mergeRule, slideRule, scoreRule, goal, effectRule, spawnPolicy } = rules;
  const board = { ...(geometry ? { geometry } : { size }), ...(walls && { walls }) };
  const merge = mergeOfCells(mergeRule);
  const subjects: (Subject | false | undefined)[] = [
    geometry && {
      option: 'geometry',
      title: 'Geometry',
      check: 'checkGeometry',
      laws: words.GEOMETRY_LAWS,
      options: () => ({}),
    },
    (mergeRule !== classicMerge || !slideRule) && {
      option: 'mergeRule',
      title: 'Merge rule',
      check: 'checkMergeRule',
      laws: words.MERGE_LAWS,
      options: ({ spawned, maxTile }) => ({ tiles: spawned, maxTile }),
      drawing: {
        tilesIn: (text) =>
          [...text.matchAll(/(?:^|, but )merge\((\d+), (\d+)\)/g)].map((pair) => pair.slice(1).map(Number)),
        apply(pair) {
          const merged = merge(pair[0]!, pair[1]!);
          return merged === null ? pair : [merged, 0];
        },
      },
    },
    slideRule && {
      option: 'slideRule',
      title: 'Slide rule',
      check: 'checkSlideRule',
      laws: words.SLIDE_LAWS,
      playsOthers: true,
      options: ({ spawned, maxTile, lengths }) => ({
        tiles: spawned,
        maxTile,
        length: lengths,
        ...(mergeRule !== classicMerge && { mergeRule }),
      }),
      drawing: {
        tilesIn: (text) => (/\[([\d,]+)\]/.exec(text)?.slice(1) ?? []).map((line) => line.split(',').map(Number)),
        apply: (line) => slideRule.slide([...line], merge).tiles,
      },
    },
    scoreRule && {
      option: 'scoreRule',
      title: 'Score rule',
      check: 'checkScoreRule',
      laws: { ...words.SCORE_LAWS, ...(!scoreRule.scoreBoard && { symmetric: null }) },
      options: ({ merged, tiles }) => (scoreRule.scoreMerge && merged[0] ? { tiles: merged } : { ...board, tiles }),
    },
    goal && {
      option: 'goal',
      title: 'Goal',
      check: 'checkGoal',
      laws: words.GOAL_LAWS,
      options: ({ tiles }) => ({ ...board, tiles }),
    },
    effectRule && {
      option: 'effectRule',
      title: 'Effect rule',
      check: 'checkEffectRule',
      laws: words.EFFECT_LAWS,
      playsOthers: true,
      options: ({ tiles }) => ({ rules, tiles }),
    },
    !isBuiltIn(spawnPolicy) && {
      option: 'spawnPolicy',
      title: 'Spawn policy',
      check: 'checkSpawnPolicy',
      laws: {
        ...words.SPAWN_LAWS,
        ...(!spawnPolicy.outcomes && { 'spawns-what-it-lists': null, 'keeps-its-odds': null }),
        ...(!spawnPolicy.upcoming && { 'shows-the-next-tile': null }),
        ...(!spawnPolicy.capabilities && { 'sound-capabilities': null }),
      },
      required: Object.keys(words.SPAWN_LAWS),
      playsOthers: true,
      options: () => ({ rules }),
    },
    !isBuiltIn(rules.randomSource) && {
      option: 'randomSource',
      title: 'Random source',
      check: 'checkGame',
      laws: words.SOURCE_LAWS,
      required: Object.keys(words.SOURCE_LAWS),
      playsOthers: true,
      options: () => ({ numRuns: 10, maxMoves: 50 }),
    },
  ];
  return subjects.filter((subject): subject is Subject => Boolean(subject));
}
