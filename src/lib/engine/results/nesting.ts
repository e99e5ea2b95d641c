/** When every solution of one search is, moved into place, a solution of another. Then one can answer for the other. */
import { hasB0 } from '../../life/rule';
import { SYMMETRY_GROUPS, transformCell, type Point } from '../../life/transform';
import { BLANK, cellIndex, cellPlace, FROZEN, inField, OFF, type Definition } from '../definition';
import { supportFor, supports } from '../features';

/** None of these names a row or a column, or depends on where the field ends. The drawing is compared cell by cell. */
const NESTED = supportFor(
  ...(['anisotropicRule', 'b0', 'ruleRange', 'shift', 'transform', 'parents', 'symmetry', 'subperiods'] as const),
  ...(['offCells', 'onCells', 'frozenCells', 'maxCells', 'maxCellsPerColumn', 'maxColumnWidth'] as const),
);

export function canNest(definition: Definition): boolean {
  return supports(NESTED, definition);
}

/** Whether the two differ only in their boxes, and the inner box has a place in the outer with the same symmetry centre. */
export function fitsInside(inner: Definition, outer: Definition): boolean {
  const [across, down] = [outer.width - inner.width, outer.height - inner.height];
  if (across < 0 || down < 0 || !canNest(inner) || !canNest(outer)) return false;
  if (settingsOf(inner) !== settingsOf(outer)) return false;
  const offsets = (room: number): number[] => [0, room / 2, room].filter(Number.isInteger);
  const places = offsets(across).flatMap((x) => offsets(down).map((y): Point => [x, y]));
  return places.some((place) => turnsAlike(inner, outer, place) && isDrawnAlike(inner, outer, place));
}

function settingsOf({
  rule,
  range,
  generations,
  motion,
  parentsOnly,
  symmetry,
  subperiods,
  limits,
}: Definition): string {
  const rules = [rule.name, range?.max.name, range?.totalistic];
  return JSON.stringify([rules, generations, motion, parentsOnly, symmetry, subperiods, limits]);
}

/** Two turns or flips of the same kind are the same if they agree on one cell. */
function turnsAlike(inner: Definition, outer: Definition, [left, top]: Point): boolean {
  const transforms = [...SYMMETRY_GROUPS[inner.symmetry], inner.parentsOnly ? 'Id' : inner.motion.transform];
  return transforms.every((transform) => {
    const small = transformCell(transform, 0, 0, inner.width, inner.height);
    const large = transformCell(transform, left, top, outer.width, outer.height);
    return small[0] + left === large[0] && small[1] + top === large[1];
  });
}

/** Round the inner box, the outer one must allow the background. */
function isDrawnAlike(inner: Definition, outer: Definition, [left, top]: Point): boolean {
  const empty = hasB0(outer.rule) ? [BLANK] : [BLANK, OFF, FROZEN];
  return outer.cells.every((kind, cell) => {
    const { x, y, generation } = cellPlace(outer, cell);
    if (!inField(inner, x - left, y - top)) return empty.includes(kind);
    return kind === inner.cells[cellIndex(inner, x - left, y - top, generation)];
  });
}
