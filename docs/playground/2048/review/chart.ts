import { byId, formatNumber } from '../../dom';

/** A click opens the tallest bar within this distance, since a long game has bars thinner than a finger. */
const REACH_PIXELS = 10;

/** The points that each move lost, as bars. To a keyboard and a screen reader it is a slider over the moves. */
export class Chart {
  private losses: readonly number[] = [];
  private selected: number | null = null;

  constructor(onSelect: (index: number) => void) {
    const chart = byId('chart');
    chart.addEventListener('click', ({ clientX }) => onSelect(this.tallestNear(clientX)));
    chart.addEventListener('keydown', (event) => {
      const at = this.selected ?? -1;
      const last = this.losses.length - 1;
      const steps: Partial<Record<string, number>> = {
        ...{ ArrowLeft: at - 1, ArrowDown: at - 1, ArrowRight: at + 1, ArrowUp: at + 1 },
        ...{ PageDown: at - 10, PageUp: at + 10, Home: 0, End: last, Enter: at },
      };
      const index = steps[event.key];
      if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      onSelect(Math.max(0, Math.min(last, index)));
    });
  }

  draw(losses: readonly number[], worst: readonly number[]): void {
    this.losses = losses;
    const top = losses.reduce((most, loss) => Math.max(most, loss), 1);
    const bars = (indices: readonly number[]) =>
      indices.map((index) => `M${index + 0.5} 1v${-losses[index]! / top}`).join('');
    byId('chart-plot').setAttribute('viewBox', `0 0 ${losses.length} 1`);
    byId('chart-bars').setAttribute('d', bars([...losses.keys()]));
    byId('chart-worst').setAttribute('d', bars(worst));
    byId('chart-top').textContent = formatNumber(top);
    byId('chart-end').textContent = formatNumber(losses.length);
    byId('chart').ariaValueMax = String(losses.length);
    this.select(null);
  }

  select(index: number | null, text = 'No move is open'): void {
    this.selected = index;
    byId('chart-cursor').setAttribute('d', index === null ? '' : `M${index + 0.5} 0v1`);
    Object.assign(byId('chart'), { ariaValueNow: String((index ?? 0) + 1), ariaValueText: text });
  }

  private tallestNear(x: number): number {
    const { left, width } = byId('chart-plot').getBoundingClientRect();
    const { losses } = this;
    const indexAt = (at: number) =>
      Math.max(0, Math.min(losses.length - 1, Math.floor(((at - left) / width) * losses.length)));
    let tallest = indexAt(x);
    for (let index = indexAt(x - REACH_PIXELS); index <= indexAt(x + REACH_PIXELS); index++) {
      if (losses[index]! > losses[tallest]!) tallest = index;
    }
    return tallest;
  }
}
