import type { CheckedGame } from '../../game/checked-game';
import type { Frame } from './frame';
const V=+(process.env.V??0);
/** The history heuristic: a move that settled one state is likely to settle others. */
export class MoveHistory {
  /** Two entries for each `moveId`, one for each player. */
  private merits = new Float64Array(256);

  constructor(private readonly checked: CheckedGame) {}

  meritOf(frame: Frame, index: number): number {
    const place = this.placeOf(frame, index);
    return this.merits[place]!;
  }

  /** Credits the move that cut a state's search short, at the cost of those that were searched before it in vain. */
  reward(frame: Frame): void {
    const { children, next, bestIndex } = frame;
    if (frame.isScanning || next === 0) return;
    if (V===0) { for (let p = 0; p < next - 1; p++) this.add(frame, children![p]!.index, -1); this.add(frame, bestIndex, next - 1); }
    if (V===1) { for (let p = 0; p < next - 1; p++) this.add(frame, children![p]!.index, -1); this.add(frame, bestIndex, 1); }
    if (V===2) { this.add(frame, bestIndex, 1); }
    if (V>=3) { const r=V===3?1/64:V===4?1/512:1/16; for (let p = 0; p < next - 1; p++) {const i=children![p]!.index; this.add(frame, i, -r*(1+this.meritOf(frame,i)));} this.add(frame, bestIndex, r*(1-this.meritOf(frame,bestIndex))); }
  }

  private add(frame: Frame, index: number, amount: number): void {
    const place = this.placeOf(frame, index);
    this.merits[place]! += amount;
  }

  private placeOf({ state, moves, sign }: Frame, index: number): number {
    const place = 2 * this.checked.moveId(state, moves[index]) + (sign > 0 ? 0 : 1);
    if (place >= this.merits.length) {
      const larger = new Float64Array(2 * place);
      larger.set(this.merits);
      this.merits = larger;
    }
    return place;
  }
}
