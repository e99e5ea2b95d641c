/** One generation of a strip in any world. Its cells are planes of bits (states.ts), each laid out as in kernel.ts. */
import { lowestBit } from './bits';
import { kernelsFor, type Kernel } from './kernel';
import type { World } from './world';

/** As a `Kernel`, on all planes at once. */
export type PlaneKernel = (planes: Int32Array[], first: number, end: number) => void;

/** The first is for the step from an even generation, and the second from an odd one. */
export function planeKernelsFor({ rule, states }: World): PlaneKernel[] {
  return kernelsFor(rule).map((kernel): PlaneKernel => {
    if (!states) return (planes, first, end) => kernel(planes[0], first, end);
    return states.family === 'Generations' ? generationsKernel(kernel, states.count) : historyKernel(kernel);
  });
}

/** Working rows, which grow to the longest strip. */
function scratch(): (length: number) => Int32Array {
  let rows = new Int32Array(32);
  return (length) => (rows.length < length ? (rows = new Int32Array(length)) : rows);
}

/** Only on cells count as neighbours. One that does not survive ages until it is gone, and meanwhile blocks a birth. */
function generationsKernel(kernel: Kernel, count: number): PlaneKernel {
  const rowsOf = scratch();
  const oldest = count - 2;
  return (planes, first, end) => {
    const cells = planes[0];
    const on = rowsOf(end - first + 2);
    for (let y = first - 1; y <= end; y++) {
      let row = cells[y];
      for (let plane = 1; plane < planes.length; plane++) row &= ~planes[plane][y];
      on[y - first + 1] = row;
    }
    kernel(on, 1, end - first + 1);
    for (let y = first; y < end; y++) {
      let dying = 0;
      let ending = -1;
      for (let plane = 1; plane < planes.length; plane++) {
        const digit = planes[plane][y];
        dying |= digit;
        ending &= (oldest >> (plane - 1)) & 1 ? digit : ~digit;
      }
      const next = on[y - first + 1] & ~dying;
      let carry = cells[y] & ~next & ~ending;
      cells[y] = next | carry;
      for (let plane = 1; plane < planes.length; plane++) {
        const digit = planes[plane][y] & ~ending;
        planes[plane][y] = digit ^ carry;
        carry &= digit;
      }
    }
  };
}

const widened = (row: number): number => row | (row << 1) | (row >>> 1);

/**
 * State 6 never changes, and kills the on cells beside it. A birth turns 4 into 3, and 0 or 2 into 1; a death turns 1
 * into 2, and 3 or 5 into 4. Super has two planes more, and near its further states the cells are taken one by one.
 */
function historyKernel(kernel: Kernel): PlaneKernel {
  const [onRows, wallRows, rareRows] = [scratch(), scratch(), scratch()];
  return (planes, first, end) => {
    const [cells, twos, fours] = planes;
    const length = end - first + 2;
    const [on, walls, rare] = [onRows(length), wallRows(length), rareRows(length)];
    let anyRare = 0;
    for (let y = first - 1, i = 0; y <= end; y++, i++) {
      on[i] = cells[y];
      rare[i] = planes.length > 3 ? planes[3][y] | planes[4][y] | (cells[y] & twos[y] & fours[y]) : 0;
      walls[i] = twos[y] & fours[y] & ~rare[i];
      anyRare |= rare[i];
    }
    const before = anyRare === 0 ? undefined : planes.map((plane) => plane.slice(first - 1, end + 1));
    kernel(on, 1, length - 1);
    for (let y = first, i = 1; y < end; y++, i++) {
      const next = on[i] & ~walls[i] & ~(cells[y] & widened(walls[i - 1] | walls[i] | walls[i + 1]));
      const born = next & ~cells[y];
      const died = cells[y] & ~next;
      const marked = twos[y] | fours[y];
      twos[y] = (twos[y] & ~(born | died)) | (born & fours[y]) | (died & ~marked);
      fours[y] = (fours[y] & ~(born | died)) | (died & marked);
      cells[y] = next;
      if (!before) continue;
      const nearRare = widened(rare[i - 1] | rare[i] | rare[i + 1]);
      for (let open = ((born | died) & nearRare) | (rare[i] & ~next); open !== 0; open &= open - 1) {
        const x = lowestBit(open);
        const state = nextSuperState(stateAt(before, x, i), ((next >>> x) & 1) === 1, statesRound(before, x, i));
        planes.forEach((plane, digit) => (plane[y] = (plane[y] & ~(1 << x)) | (((state >> digit) & 1) << x)));
      }
    }
  };
}

function stateAt(planes: Int32Array[], x: number, y: number): number {
  return planes.reduce((state, plane, digit) => state | (((plane[y] >>> x) & 1) << digit), 0);
}

function statesRound(planes: Int32Array[], x: number, y: number): number[] {
  const states = new Set<number>();
  for (let place = 0; place < 9; place++) {
    if (place !== 4) states.add(stateAt(planes, x + (place % 3) - 1, y + Math.floor(place / 3) - 1));
  }
  return [...states];
}

/** What a label becomes beside one of some other states. 1 stands for any on state. */
const LABELS: Record<number, { beside: number[]; becomes: number }> = {
  16: { beside: [1, 14], becomes: 14 },
  18: { beside: [22], becomes: 22 },
  20: { beside: [18], becomes: 18 },
  22: { beside: [20], becomes: 20 },
  24: { beside: [1, 14, 18], becomes: 18 },
};

/** For a cell that is born, dies or stays off. */
function nextSuperState(state: number, comesOn: boolean, around: number[]): number {
  if (comesOn) return state === 4 || state === 8 ? state - 1 : inherited(around.filter((each) => each % 2 === 1));
  if (state % 2 === 1) return state >= 13 ? 0 : state === 5 ? 4 : state + 1;
  if (state === 14) return 0;
  const label = LABELS[state];
  return label && around.some((each) => label.beside.includes(each % 2 === 1 ? 1 : each)) ? label.becomes : state;
}

/** A state from 9 up is handed on if it is the only one among the parents, but for the marked state that goes with it. */
function inherited(parents: number[]): number {
  const [kind, ...others] = parents.toSorted((a, b) => b - a);
  if (kind >= 9 && others.every((other) => other === (kind >= 13 ? 3 : 7))) return kind;
  return parents.length > 0 && parents.every((parent) => parent === 7 || parent >= 13) ? 13 : 1;
}
