/** What `import … from 'lifesmith'` gives. It is frozen once released; docs/library.md describes it. */
import type { FillSummary, IdentifyLine, RunSummary, SearchLine, ShipsLine, SurveyLine } from '../lib/formats/lines';
import { iterate } from './iterate';
import type {
  FillOptions,
  IdentifyOptions,
  RunOptions,
  SearchOptions,
  ShipsOptions,
  Source,
  SurveyOptions,
} from './options';

export type {
  FillSummary,
  IdentifyLine,
  IdentifySummary,
  ObjectLine,
  RunSummary,
  SearchLine,
  SearchSummary,
  ShipsLine,
  ShipsSummary,
  SurveyLine,
  SurveySummary,
} from '../lib/formats/lines';
export { InputError, type InputErrorCode } from '../lib/life/errors';
export type { FillOptions, IdentifyOptions, RunOptions, SearchOptions, ShipsOptions, Source, SurveyOptions };

/** Finds the solutions of a definition, or goes on with a save. It stops at the first unless told otherwise. */
export function search(source: Source, options?: SearchOptions): AsyncIterableIterator<SearchLine> {
  return iterate(() => import('./commands/search'), source, options);
}

/** Grows spaceships. `source` is a velocity such as `c/4`, or a ship search's document, link or save. */
export function ships(source: Source, options?: ShipsOptions): AsyncIterableIterator<ShipsLine> {
  return iterate(() => import('./commands/ships'), source, options);
}

/** Runs a search or a ship search for every combination of some values, or goes on with the save of a survey. */
export function survey(source: Source, options?: SurveyOptions): AsyncIterableIterator<SurveyLine> {
  return iterate(() => import('./commands/survey'), source, options);
}

/** Says whether a pattern is a still life, an oscillator or a spaceship. Of several, each gets a line. */
export function identify(source: Source, options?: IdentifyOptions): AsyncIterableIterator<IdentifyLine> {
  return iterate(() => import('./commands/identify'), source, options);
}

/** Runs a pattern for any number of generations. */
export function run(source: Source, options: RunOptions): AsyncIterableIterator<RunSummary> {
  return iterate(() => import('./commands/run'), source, options);
}

/** Fills an image, a text or a shape with a dense still life. */
export function fill(options: FillOptions): AsyncIterableIterator<FillSummary> {
  return iterate(() => import('./commands/fill'), '', options);
}
