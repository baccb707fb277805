import type { CompactForm } from '../../core/contracts/two-player-game';
import type { StackMergeRule } from '../merge-rules';
import type { BabylonMove } from '../moves';
import { countTiles } from '../stack';
import type { BabylonState } from '../state';
import { groupedForm } from './grouped';
import { HeightRule } from './height-rule';
import { MAX_PACKED_TILES, packedForms } from './packed';

type BabylonForm = CompactForm<BabylonState, BabylonMove>;

function formsFor(rule: StackMergeRule, tileCount: number): () => BabylonForm {
  const heightRule = rule.ignoresBuriedTiles && rule.treatsColorsAlike ? new HeightRule(rule, tileCount) : undefined;
  if (heightRule !== undefined && tileCount <= MAX_PACKED_TILES) return packedForms(heightRule);
  const form = groupedForm(rule, heightRule);
  return () => form;
}

/** Gives the cheapest form that the rule's promises allow. The moves of one game get one stand-in, and so share a table. */
export function compactForms(rule: StackMergeRule): (root: BabylonState) => BabylonForm {
  let latest: { tileCount: number; createForm: () => BabylonForm } | undefined;
  return (root) => {
    const tileCount = countTiles(root.stacks);
    if (latest?.tileCount !== tileCount) latest = { tileCount, createForm: formsFor(rule, tileCount) };
    return latest.createForm();
  };
}
