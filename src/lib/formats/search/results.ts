/** One packed result as a JSON line or as RLE, and back from a line. */
import * as v from 'valibot';
import { isLoose } from '../../engine/definition';
import { needsVersion2 } from '../../engine/features';
import { planeOf } from '../../engine/plane';
import { faultOf, isWanted } from '../../engine/results/check';
import { demandsOf } from '../../engine/results/demands';
import { shownCells } from '../../engine/results/measures';
import type { Packing } from '../../engine/results/packing';
import { specimenOf } from '../../engine/results/specimen';
import { InputError } from '../../life/errors';
import { fromRows, toRows, UNKNOWN } from '../../life/pattern';
import { parseAnyRule } from '../../life/rule';
import { checkSchema } from '../common/json';
import type { ResultLine } from '../lines';
import { specimenRle } from './solution-text';

const ROWS = v.array(v.pipe(v.string(), v.regex(/^[.o?]*$/, 'a row may hold only ".", "o" and "?"')));
const RESULT = v.variant('type', [
  v.object({
    type: v.literal('solution'),
    rows: ROWS,
    generations: v.optional(v.array(ROWS)),
    rule: v.optional(v.string()),
  }),
  v.object({ type: v.literal('partial'), generations: v.array(ROWS) }),
]);

/** Whether a result's line has only the rows of generation 0, which are then all that is packed. */
export function hasBareLines({ definition, partials }: Packing): boolean {
  return !partials && !definition.saysVersion2 && !needsVersion2(definition);
}

export function resultLine(packing: Packing, packed: Uint8Array, index: number): ResultLine {
  const { definition, partials } = packing;
  if (hasBareLines(packing)) return { type: 'solution', rows: packing.firstRows(packed, index) };
  const generations = packing.generations(packed, index).map(toRows);
  if (partials) return { type: 'partial', generations };
  const line = { type: 'solution' as const, rows: generations[0], generations };
  if (!definition.range) return line;
  const rule = packing.rule(packed, index).name;
  if (definition.cells.some(isLoose)) return { ...line, rule };
  const { min, max } = demandsOf(definition).transitionsOf(packing.allCells(packed, index));
  return { ...line, rule, minRule: min.name, maxRule: max.name };
}

/** The line of the empty field, from which a stencil is cut. */
export function blankLine(packing: Packing): ResultLine {
  return resultLine(packing, new Uint8Array(packing.size), 0);
}

/** RLE that Golly runs as the search did. */
export function resultRle(packing: Packing, packed: Uint8Array, index: number, comments: readonly string[]): string {
  return specimenRle(
    specimenOf(packing.definition, packing.read(packed, index), packing.rule(packed, index)),
    comments,
  );
}

/** Packs a line, once it has passed the check by simulation. */
export function packLine(packing: Packing, value: unknown): Uint8Array {
  const { definition, partials } = packing;
  const line = checkSchema(RESULT, value);
  const isFirstEnough = line.type === 'solution' && planeOf(definition).isClosed;
  const planes = isFirstEnough ? [line.rows] : (line.generations ?? []);
  const fits = (rows: string[]): boolean =>
    rows.length === definition.height && rows.every((row) => row.length === definition.width);
  const cells = fromRows([planes.flat().join('')]).cells;
  const isWhole = planes.length === (isFirstEnough ? 1 : definition.generations) && planes.every(fits);
  const hidden = shownCells(definition, new Uint8Array(cells.length));
  const isDecided = cells.every((state, cell) => state !== UNKNOWN || hidden[cell] === UNKNOWN);
  if (partials !== (line.type === 'partial') || !isWhole || (!partials && !isDecided)) {
    throw new InputError('this result does not fit the field of its search');
  }
  const rule = definition.range && line.type === 'solution' ? parseAnyRule(line.rule ?? '') : definition.rule;
  const packed = new Uint8Array(packing.size);
  packing.write(cells, packed, 0, rule.table);
  if (packing.rule(packed, 0).name !== rule.name) throw noSolution('its rule is not in the range');
  checkResult(packing, packed);
  return packed;
}

/** Refuses one packed result unless it passes the check by simulation. */
export function checkResult(packing: Packing, packed: Uint8Array): void {
  const { definition } = packing;
  const all = packing.allCells(packed, 0);
  const fault = faultOf(definition, all, packing.rule(packed, 0).table);
  if (fault || !isWanted(definition, all)) throw noSolution(fault ?? 'it breaks a condition');
}

function noSolution(fault: string): InputError {
  return new InputError(`this is no solution of its search: ${fault}`);
}
