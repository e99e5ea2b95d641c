/** Searches for another stator round the rotor of an oscillator. */
import { InputError } from '../../life/errors';
import { describeIdentity, identify } from '../../life/identify';
import { cellAt, population, UNKNOWN, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { phasesOf } from '../../life/step';
import { blankDefinition, cellIndex, FROZEN, inField, MAX_GENERATIONS, type Definition } from '../definition';
import { withMargins, type Margins } from '../editing/sides';
import { forEachPosition } from '../editing/scope';

export interface Oscillator {
  first: Pattern;
  rule: Rule;
  period: number;
  /** On where a cell changes, in the box that holds every phase. */
  rotor: Pattern;
}

/** Anything but an oscillator is refused, and told what it is. */
export function oscillatorOf(first: Pattern, rule: Rule): Oscillator {
  if (first.cells.includes(UNKNOWN)) throw new InputError('the pattern has undecided cells');
  const identity = identify(first, rule, { maxPeriod: MAX_GENERATIONS });
  if (!identity)
    throw new InputError(`this is not an oscillator of period ${MAX_GENERATIONS} or less under ${rule.name}`);
  if (identity.kind !== 'oscillator')
    throw new InputError(`this is a ${describeIdentity(identity)}, not an oscillator`);
  return { first, rule, period: identity.period, rotor: identity.rotor! };
}

/**
 * The rotor is given in every generation and the rest of the box is frozen. The box is that of all the phases, with
 * `margins` added; they may be negative. The cell limit admits only stators smaller than the present one.
 */
export function newStator({ first, rule, period, rotor }: Oscillator, margins: Margins): Definition {
  const frame = withMargins(rotor, margins);
  const definition = blankDefinition({ width: frame.width, height: frame.height, generations: period });
  definition.cells.fill(FROZEN);
  const phases = phasesOf(first, rule, period);
  forEachPosition(rotor, (x, y) => {
    if (!cellAt(rotor, x, y)) return;
    if (!inField(definition, x - frame.x, y - frame.y)) throw new InputError('the box cuts through the rotor');
    phases.forEach((phase, generation) => {
      definition.cells[cellIndex(definition, x - frame.x, y - frame.y, generation)] = cellAt(phase, x, y);
    });
  });
  return { ...definition, rule, limits: { maxCells: population(first) - 1 } };
}
