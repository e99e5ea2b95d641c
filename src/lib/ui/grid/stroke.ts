export interface Cell {
  x: number;
  y: number;
}

/** The cells on a straight line, both ends included. A quick drag reports only a few of the cells that it crosses. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / Math.max(1, steps));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}
