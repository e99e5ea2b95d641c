/** What an edit that makes the field smaller has cost. */
import { counted } from '../../life/wording';
import { BLANK, givenState, ON, type Definition } from '../definition';
import { withoutSparseness } from './windows';

const tally = (values: Uint8Array | undefined, counts: (value: number) => boolean): number =>
  values?.reduce((sum, value) => sum + Number(counts(value)), 0) ?? 0;

export function onCellsOf({ cells }: Definition): number {
  return tally(cells, (kind) => givenState(kind) === ON);
}

const POSSESSIONS: Record<string, (definition: Definition) => number> = {
  'on cell': onCellsOf,
  'other drawn cell': ({ cells }) => tally(cells, (kind) => kind !== BLANK && givenState(kind) !== ON),
  'marked period': ({ periods }) => tally(periods, Boolean),
  'tied cell': ({ ties }) => ties.reduce((sum, { same, opposite }) => sum + same.length + opposite.length, 0),
  count: (definition) => withoutSparseness(definition)[0].counts.length,
  'counted cell': (definition) =>
    withoutSparseness(definition)[0]
      .counts.flatMap((count) => count.in ?? [])
      .reduce((sum, { width, height }) => sum + width * height, 0),
  limit: ({ limits }) => Object.values(limits).filter((limit) => limit !== undefined).length,
};

/** Such as "2 on cells", for each thing of which there are fewer now. */
export function lossesBetween(before: Definition, after: Definition): string[] {
  return Object.entries(POSSESSIONS).flatMap(([noun, amountIn]) => {
    const lost = amountIn(before) - amountIn(after);
    return lost > 0 ? [counted(lost, noun)] : [];
  });
}
