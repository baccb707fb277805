import { create2048, fullSlide } from 'tilemerge/2048';
import type { SlideRule } from 'tilemerge/2048';

// A tile of 64 or more is too heavy to slide.
// That breaks the law closes-gaps, on purpose.
const slideRule: SlideRule = {
  name: 'boulders',
  slide(line, merge) {
    // Each boulder starts a part, which slides as usual.
    const starts = [...line.keys()].filter(
      (place) => place === 0 || line[place]! >= 64,
    );
    const parts = starts.map((start, index) =>
      fullSlide.slide(line.slice(start, starts[index + 1]), merge),
    );
    return {
      tiles: parts.flatMap(({ tiles }) => tiles),
      destinations: parts.flatMap(({ destinations }, index) =>
        destinations.map((end) => starts[index]! + end),
      ),
    };
  },
};

export const game = create2048({ slideRule, target: 128 });
