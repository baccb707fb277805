/** The fractions of its multiples lie as far apart as any can. */
const GOLDEN_RATIO = 1.618033988749895;

/** `count` items, evenly spread by their probabilities, which add up to 1. Each `turn` gives another sample. */
export function evenSample<Item extends { readonly probability: number }>(
  items: readonly Item[],
  count: number,
  turn: number,
): Item[] {
  const sample: Item[] = [];
  let place = 0;
  let passed = items[0]!.probability;
  while (sample.length < count) {
    const point = (sample.length + (((turn + sample.length) * GOLDEN_RATIO) % 1)) / count;
    while (passed <= point && place < items.length - 1) passed += items[++place]!.probability;
    sample.push({ ...items[place]!, probability: 1 / count });
  }
  return sample;
}
