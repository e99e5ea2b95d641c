/** The cells of an oscillator that change, and what they do. */
import { bestCode } from '../life/apgcode';
import { cellAt, unionOf, type Box, type Pattern } from '../life/pattern';
import type { Transform } from '../life/transform';

export class Rotor {
  /** Each cell with its state in every phase. */
  readonly cells: { x: number; y: number; states: number[] }[] = [];

  constructor(private readonly phases: Pattern[]) {
    if (phases.length === 1) return;
    const envelope = phases.reduce<Box>(unionOf, phases[0]);
    for (let y = envelope.y; y < envelope.y + envelope.height; y++) {
      for (let x = envelope.x; x < envelope.x + envelope.width; x++) {
        const first = cellAt(phases[0], x, y);
        if (phases.every((phase) => cellAt(phase, x, y) === first)) continue;
        this.cells.push({ x, y, states: phases.map((phase) => cellAt(phase, x, y)) });
      }
    }
  }

  /** Whether some cell repeats with no shorter period than the oscillator's. */
  get hasFullPeriod(): boolean {
    const period = this.phases.length;
    const shorter = Array.from({ length: period >> 1 }, (_, i) => i + 1).filter((each) => period % each === 0);
    const repeats = (states: number[], after: number): boolean =>
      states.every((state, phase) => state === states[phase % after]);
    return this.cells.some(({ states }) => !shorter.some((each) => repeats(states, each)));
  }

  /** Equal for equal rotors, whatever their stator, place and phase, and in each of these orientations. */
  code(orientations: readonly Transform[]): string {
    if (this.cells.length === 0) return '';
    const box = this.cells.map(({ x, y }): Box => ({ x, y, width: 1, height: 1 })).reduce(unionOf);
    const frames = this.phases.map((): number[] => []);
    for (const { x, y, states } of this.cells) states.forEach((state, phase) => state && frames[phase].push(x, y));
    const fewest = Math.min(...frames.map((frame) => frame.length));
    let lowest: string | undefined;
    for (const orientation of orientations) {
      const codes = frames.map((frame) => bestCode(frame, box, [orientation]));
      frames.forEach((frame, start) => {
        if (frame.length > fewest) return;
        const code = [...codes.slice(start), ...codes.slice(0, start)].join(' ');
        if (lowest === undefined || code < lowest) lowest = code;
      });
    }
    return lowest!;
  }
}
