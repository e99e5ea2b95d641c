/** One entry can answer for others that differ from it only in size: none for those inside it, a find for those round it. */
import { canNest, fitsInside } from '../../engine/results/nesting';
import { entryCount, MARGIN, placesOf, type Axis } from '../../formats/survey/axes';
import { isOfShips, type Survey } from '../../formats/survey/document';
import { subjectOf, type Subject } from '../../formats/survey/entries';
import type { Table } from '../../formats/survey/table';
import { isInputError } from '../../life/errors';

/** Settles the open entries that follow from one that was searched to its end. It yields each that it has looked at. */
export function* settleFrom(table: Table, entry: number): Generator<number> {
  const { result, rle } = table.at(entry);
  const isFound = result === 'found';
  // A larger box has the objects of a smaller one, but may have more.
  if (result === 'invalid' || (isFound && table.survey.objects)) return;
  const others = ofOtherSizes(table.survey, entry, isFound ? 1 : -1).filter((other) => table.isOpen(other));
  const subject = others.length > 0 && subjectOf(table.survey, entry);
  if (!subject || ('definition' in subject && !canNest(subject.definition))) return;
  for (const other of others) {
    const theirs = validSubject(table, other);
    if (theirs && (isFound ? isInside(subject, theirs) : isInside(theirs, subject))) {
      table.set(other, { result, rle, seconds: table.at(other).seconds, from: entry });
    }
    yield other;
  }
}

/** Undefined if the entry is invalid, which the table then says. */
export function validSubject(table: Table, entry: number): Subject | undefined {
  try {
    return subjectOf(table.survey, entry);
  } catch (error) {
    if (!isInputError(error)) throw error;
    return void table.set(entry, { result: 'invalid', seconds: 0, message: error.message });
  }
}

/** The entries whose sizes are all at least this one's, or with a `direction` of -1 at most, and whose other values are the same. */
function ofOtherSizes(survey: Survey, entry: number, direction: 1 | -1): number[] {
  const { axes } = survey;
  const sizes = isOfShips(survey) ? ['width', 'maxWidth'] : ['width', 'height', MARGIN];
  const places = placesOf(axes, entry);
  const steps = ({ keys, values }: Axis, at: number): number[] => {
    if (!keys.every((key) => sizes.includes(key))) return [0];
    const chosen = [...values.keys()].filter(
      (place) => direction * (Number(values[place]) - Number(values[places[at]])) >= 0,
    );
    return chosen.map((place) => (place - places[at]) * entryCount(axes.slice(at + 1)));
  };
  return axes
    .map(steps)
    .reduce((entries, each) => entries.flatMap((other) => each.map((step) => other + step)), [entry]);
}

function isInside(inner: Subject, outer: Subject): boolean {
  if ('definition' in inner) return 'definition' in outer && fitsInside(inner.definition, outer.definition);
  // A partial is planted whatever its width, so what grows from it does not nest.
  return (
    'settings' in outer && inner.settings.partials.length === 0 && inner.settings.maxWidth! <= outer.settings.maxWidth!
  );
}
