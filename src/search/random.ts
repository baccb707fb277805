// The seeded choices of a search.
import { Draws } from '../core/random/draws';
import { seedText, type Seed } from '../core/random/seed';
import type { Random } from '../core/random/source';
import { defaultRandomSource } from '../core/random/xoroshiro';

export function randomFrom(seed: Seed | undefined): Random {
  return new Draws(defaultRandomSource, defaultRandomSource.start(seedText(seed)));
}

/** The items in a random order, each order as likely. It does only the work for those that are taken. */
export function* shuffled<Item>(items: readonly Item[], random: Random): Generator<Item, void, void> {
  const rest = items.slice();
  while (rest.length > 0) {
    const place = random.integer(rest.length);
    yield rest[place]!;
    rest[place] = rest[rest.length - 1]!;
    rest.pop();
  }
}

export interface Odds {
  readonly probability: number;
}

/** The place of an item, each as likely as it says. A single item takes no draw. */
export function drawPlace(items: readonly Odds[], random: Random): number {
  const last = items.length - 1;
  let place = 0;
  for (let left = last > 0 ? random.fraction() : 0; place < last && (left -= items[place]!.probability) >= 0;) place++;
  return place;
}
