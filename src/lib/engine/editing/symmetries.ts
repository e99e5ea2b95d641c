/** How a drawing stands with the symmetries. */
import { preservesRule } from '../../life/rule';
import {
  needsSquare,
  SYMMETRIES,
  SYMMETRY_GROUPS,
  transformCell,
  transformVector,
  type Symmetry,
  type Transform,
} from '../../life/transform';
import { cellIndex, type Definition } from '../definition';

/** The symmetries that the rule, the shift and every drawn cell already have. Ties and counts are not looked at. */
export function fittingSymmetries(definition: Definition): Symmetry[] {
  const { width, height, motion, rule } = definition;
  const fits = (transform: Transform): boolean => {
    const [dx, dy] = transformVector(transform, motion.dx, motion.dy);
    return (
      dx === motion.dx && dy === motion.dy && preservesRule(transform, rule) && keepsDrawing(definition, transform)
    );
  };
  return SYMMETRIES.filter((each) => (width === height || !needsSquare(each)) && SYMMETRY_GROUPS[each].every(fits));
}

function keepsDrawing(definition: Definition, transform: Transform): boolean {
  const { width, height, cells } = definition;
  for (let position = 0; position < width * height; position++) {
    const [x, y] = transformCell(transform, position % width, Math.floor(position / width), width, height);
    const toImage = cellIndex(definition, x, y, 0) - position;
    for (let cell = position; cell < cells.length; cell += width * height) {
      if (cells[cell] !== cells[cell + toImage]) return false;
    }
  }
  return true;
}
