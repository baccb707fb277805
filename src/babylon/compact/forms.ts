import type { CompactForm } from '../../core/contracts/two-player-game';
import { extraOf, type StackMergeRule } from '../merge-rules';
import type { BabylonMove, PayoffAtEnd } from '../moves';
import { countTiles } from '../stack';
import type { BabylonState } from '../state';
import { groupedForm } from './grouped';
import { colorFactsOf, HeightRule } from './height-rule';
import { MAX_PACKED_TILES, packedForms } from './packed';

type BabylonForm = CompactForm<BabylonState, BabylonMove>;

/** The rule with its promises looked up once, as the compact forms read them for every stack. */
export function withPromises(rule: StackMergeRule): StackMergeRule {
  return {
    name: rule.name,
    canMerge: (upper, lower) => rule.canMerge(upper, lower),
    combine: rule.combine?.bind(rule),
    ignoresBuriedTiles: extraOf(rule, 'ignoresBuriedTiles'),
    treatsColorsAlike: extraOf(rule, 'treatsColorsAlike'),
  };
}

function formsFor(rule: StackMergeRule, payoffAtEnd: PayoffAtEnd, tileCount: number): () => BabylonForm {
  // A rule that combines may change a top colour, so heights alone do not tell how the game goes on.
  const seesOnlyHeights = rule.ignoresBuriedTiles && rule.treatsColorsAlike && !rule.combine;
  if (seesOnlyHeights && tileCount <= MAX_PACKED_TILES)
    return packedForms(new HeightRule(rule, tileCount), payoffAtEnd);
  const facts = seesOnlyHeights
    ? colorFactsOf(rule, tileCount)
    : { alwaysWithinColor: false, neverAcrossColors: false };
  const form = groupedForm(rule, payoffAtEnd, facts);
  return () => form;
}

/**
 * Gives the cheapest form that the rule's promises allow. States with as many tiles always get the same stand-in,
 * by which a table finds their entries again.
 */
export function compactForms(rule: StackMergeRule, payoffAtEnd: PayoffAtEnd): (root: BabylonState) => BabylonForm {
  const byTileCount = new Map<number, () => BabylonForm>();
  return (root) => {
    const tileCount = countTiles(root.stacks);
    if (!byTileCount.has(tileCount)) byTileCount.set(tileCount, formsFor(rule, payoffAtEnd, tileCount));
    return byTileCount.get(tileCount)!();
  };
}
