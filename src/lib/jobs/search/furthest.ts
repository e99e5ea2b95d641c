import { generationOf } from '../../engine/results/check';
import type { Definition } from '../../engine/definition';
import { boundingBox, ON, UNKNOWN } from '../../life/pattern';

/** Compares partials of any engine or order: the further one has more decided cells in the box round its on cells. */
export function isFurther(definition: Definition, cells: Uint8Array, than: Uint8Array | undefined): boolean {
  return extentOf(definition, cells) > (than ? extentOf(definition, than) : 0);
}

function extentOf(definition: Definition, cells: Uint8Array): number {
  const area = definition.width * definition.height;
  const everOn = new Uint8Array(area);
  const decided = new Uint16Array(area);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === ON) everOn[cell % area] = ON;
    if (cells[cell] !== UNKNOWN) decided[cell % area]++;
  }
  const box = boundingBox(generationOf(definition, everOn, 0));
  let extent = 0;
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) extent += decided[y * definition.width + x];
  }
  return extent;
}
