/**
 * The objects that `--json` prints and the library yields. Keys may be added, and none may be withdrawn. The library's
 * types include this module, so it imports nothing.
 */

/** Rows of `o` (on) and `.` (off). Those of a partial or a combination may hold `?` (undecided). */
export type Rows = string[];

interface Summary {
  type: 'summary';
  /** What the command line also says on standard error, such as how a file was read. */
  notices?: string[];
}

export interface Provenance {
  /** Of Lifesmith. */
  version: string;
  /** It opens the search in the page. It is missing only if the search is too large for a link. */
  link?: string;
}

interface SavedSummary extends Summary, Partial<Provenance> {
  /** Where the progress is, if another file took the checkpoint's place during the run. */
  savedTo?: string;
}

export interface ObjectNotes {
  /** The least and the greatest isotropic rule in which it evolves alike; null if there is none. */
  minRule: string | null;
  maxRule: string | null;
  /** Present if a list names it. Without one it is not in the list, which does not make it new. */
  name?: string;
  /** It is not in the list, but has the rotor of this object. */
  rotorOf?: string;
  /** An oscillator in which no cell has the full period. */
  trivial?: true;
}

/** `rle` is the phase with the fewest cells, and `population` counts them. */
export interface ObjectLine extends ObjectNotes {
  type: 'object';
  rle: string;
  apgcode: string;
  period: number;
  dx: number;
  dy: number;
  population: number;
}

/** These come only with `distinct`. */
interface ObjectCounts {
  objects?: number;
  /** How many more were found, but left out as asked. */
  leftOut?: number;
}

export interface SearchSummary extends SavedSummary, ObjectCounts {
  /** `exhausted` only if the whole space was covered, and every solution was given or counted. */
  status: 'exhausted' | 'stopped';
  /** `max`: as many solutions as asked for were given. `skipped`: nothing is left, but some work was thrown away. */
  reason?: 'max' | 'time-limit' | 'interrupted' | 'skipped';
  /** With `distinct`, the results are objects, and this counts them too. */
  solutions: number;
  /** What the search has shown, and all that it covers, in words. */
  verdict: string;
  /** With a none or a minimum: whether its proof was written, and the engine that gave a second opinion. */
  checks?: { proof?: true; secondOpinion?: string };
  engine: string;
  seconds: number;
  /** These five come only with a unit of a split, and are for `merge`. */
  split?: string;
  unit?: number;
  units?: number;
  search?: object;
  digest?: string;
}

export interface SolutionLine {
  type: 'solution';
  /** Generation 0. */
  rows: Rows;
  /** Every generation, for a definition of version 2. Hidden cells are `?`. */
  generations?: Rows[];
  /** For a range: a rule of it under which the solution holds. */
  rule?: string;
  /** For a range with no loose cell: the least and the greatest isotropic rule in which it evolves alike. */
  minRule?: string;
  maxRule?: string;
}

export type ResultLine = SolutionLine | { type: 'partial'; generations: Rows[] };

/** A unit of a split adds, for `merge`, generation 0 of the object where it was found, and the rule if that varies. */
export type FoundLine = ObjectLine & { rows?: Rows; rule?: string };

export type PictureLine = { type: 'combination' | 'best-partial'; generations: Rows[] };

export type SearchLine = ResultLine | FoundLine | PictureLine | SearchSummary;

export interface ShipsSummary extends SavedSummary, ObjectCounts {
  status: 'exhausted' | 'stopped';
  reason?: 'max' | 'time-limit' | 'interrupted' | 'memory' | 'width-limit';
  ships: number;
  /** The width that the search has reached, and the greatest that it has covered. */
  width: number;
  coveredWidth?: number;
  /** Present if only extensions of partials were searched. */
  covers?: string;
  /** Present if ships were passed over that have the symmetry only together. */
  groups?: true;
  /** For each partial that was added: its cells, and how many of them are sound. */
  partials?: { cells: number; kept: number }[];
  verdict: string;
  nodes: number;
  work: number;
  /** The time for which saving held up the search. */
  savingSeconds?: number;
}

export type ShipLine = { type: 'ship'; rle: string; apgcode: string } & ObjectNotes;

export type ShipsLine = ShipLine | ObjectLine | { type: 'partial'; rle: string } | ShipsSummary;

export interface EntryLine {
  type: 'entry';
  values: Record<string, string | number | boolean>;
  /** `open` is undecided. */
  result: 'found' | 'none' | 'open' | 'invalid';
  rle?: string;
  /** With `distinct`: the objects that were found, and whether those are all. */
  objects?: ObjectLine[];
  complete?: boolean;
  /** Why it is invalid, or what else there is to know about its result. */
  message?: string;
  /** The values of the entry from which the result follows, if this one was not searched to its end. */
  from?: Record<string, string | number | boolean>;
  seconds: number;
  /** Of the entry's search, unless that is too large for a link. */
  link?: string;
}

export interface SurveySummary extends SavedSummary {
  /** `exhausted` only if no entry is open, or may have more objects. */
  status: 'exhausted' | 'stopped';
  /** `seconds`: every open entry has had its time. `found`: it was to stop at its first find. */
  reason?: 'seconds' | 'found' | 'time-limit' | 'interrupted' | 'memory';
  entries: number;
  found: number;
  none: number;
  open: number;
  invalid: number;
  verdict: string;
}

export type SurveyLine = EntryLine | SurveySummary;

export interface IdentifySummary extends Summary, ObjectNotes, ObjectCounts {
  status?: 'stopped';
  reason?: 'interrupted';
  kind: 'still life' | 'oscillator' | 'spaceship' | 'empty' | 'unidentified';
  period: number | null;
  dx: number | null;
  dy: number | null;
  apgcode: string | null;
  heat?: number;
  minPopulation?: number;
  maxPopulation?: number;
  /** Counts of cells. A spaceship has a `speed` instead. */
  rotor?: number;
  stator?: number;
  speed?: string;
  rule: string;
}

/** One pattern of several, whole and as it was given. */
export interface PatternLine extends ObjectNotes, Pick<IdentifySummary, 'kind' | 'period' | 'dx' | 'dy' | 'apgcode'> {
  type: 'object';
  rle: string;
  population: number;
}

export type IdentifyLine = PatternLine | ObjectLine | IdentifySummary;

/** The figures are decimal strings, since they can pass 2^53. */
export interface RunSummary extends Summary {
  /** Present only if it did not get as far as was asked. */
  status?: 'stopped';
  reason?: 'interrupted' | 'memory' | 'limit';
  rule: string;
  generation: string;
  population: string;
  box: [width: string, height: string];
}

export interface FillSummary extends Summary {
  status: 'stopped';
  reason: 'optimum' | 'empty' | 'settled' | 'time-limit' | 'steps' | 'interrupted';
  population: number;
  maskCells: number;
  /** The greatest population that the mask can hold, where that is proven. */
  optimum?: number;
  rule: string;
  seed: number;
  steps: number;
  rows: Rows;
}
