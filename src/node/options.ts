/**
 * What the library's functions take: each option is the flag of the same name. Options may be added, and none may be
 * withdrawn. The library's types include this module, so it imports nothing.
 */

/** What FILE would hold: its text, its bytes, or the parsed JSON document. A string is never taken for a path. */
export type Source = string | Uint8Array | ArrayBuffer | object;

/** A file that a flag names: its path, or else its bytes. */
export type PathOrBytes = string | Uint8Array;

interface CommonOptions {
  /** Aborting does what Ctrl+C does: the work stops and is saved, and the summary's reason is `interrupted`. */
  signal?: AbortSignal;
  /** It changes nothing, since the library always gives what `--json` prints. */
  json?: boolean;
}

export interface ObjectOptions {
  /** Split results into objects, and give each object once, or one for each rotor. The next three imply `object`. */
  distinct?: 'object' | 'rotor';
  /** Lists of apgcodes to leave out. */
  exclude?: PathOrBytes | readonly PathOrBytes[];
  /** Leave out what is in a list of names. */
  unlisted?: boolean;
  /** Leave out oscillators in which no cell has the full period. */
  nontrivial?: boolean;
  /** Lists of apgcodes with names, beside the one that Lifesmith has. */
  names?: PathOrBytes | readonly PathOrBytes[];
}

interface LongOptions extends CommonOptions {
  /** Give every result, and not just the first. */
  all?: boolean;
  /** Stop after this many. */
  max?: number;
  /** Threads to search on; all cores by default. A single worker runs on the calling thread. */
  workers?: number;
  /** Seconds from the call. */
  timeLimit?: number;
  /** The path of a file to save to, and to resume from if it exists. */
  checkpoint?: string;
  /** Go on from the last whole record of a damaged save, and keep the damaged file. */
  recover?: boolean;
  /** Where the app is served, for links. */
  baseUrl?: string;
}

export interface SearchOptions extends LongOptions, ObjectOptions {
  /** If nothing is found, give the furthest that the search came. */
  bestPartial?: boolean;
  minimize?: boolean;
  minimizeBy?: 'population' | 'rotor' | 'box';
  count?: boolean;
  combine?: boolean;
  engine?: 'auto' | 'cell' | 'line' | 'learning';
  /** The path of a folder, which for a none or a minimum gets `problem.cnf` and `proof.drat`. */
  proof?: string;
  /** Check a none or a minimum with another engine, with no reduction and no dead ends. */
  secondOpinion?: boolean;
}

export interface ShipsOptions extends LongOptions, Omit<ObjectOptions, 'nontrivial'> {
  rule?: string;
  symmetry?: 'none' | 'odd' | 'even' | 'gutter' | 'glide-odd' | 'glide-even';
  noDrift?: boolean;
  maxCells?: number;
  smallestFirst?: boolean;
  fullPeriod?: boolean;
  partial?: PathOrBytes | readonly PathOrBytes[];
  trim?: number;
  width?: number;
  maxWidth?: number;
  lookahead?: number;
  grow?: 'head' | 'tail' | 'both';
  /** In MiB. */
  memory?: number;
  longest?: boolean;
  lattice?: boolean;
}

export interface SurveyOptions extends Omit<LongOptions, 'all' | 'max'>, Omit<ObjectOptions, 'names'> {
  /** `KEY=VALUES` as on the command line, a list of those, or the values of each key. */
  vary?: string | readonly string[] | Record<string, string | readonly (string | number | boolean)[]>;
  /** The most that one entry gets. */
  seconds?: number;
  /** Stop at the first find. */
  first?: boolean;
  /** It changes nothing in the library, which gives lines and no table. */
  to?: 'text' | 'csv' | 'markdown' | 'wiki';
}

export interface IdentifyOptions extends CommonOptions, ObjectOptions {
  /** Which file to take from a zip archive. */
  entry?: string;
  maxPeriod?: number;
  /** The rule of solutions in JSON that has lost its summary. */
  rule?: string;
}

export interface RunOptions extends CommonOptions {
  /** Which file to take from a zip archive. */
  entry?: string;
  /** Past 2^53, a bigint or a text such as `10^100`. */
  generations: number | bigint | string;
  /** In MiB. */
  memory?: number;
  /** The path of a file to write, in the format that its extension names. */
  out?: string;
  scale?: number;
  frames?: number;
}

/** It needs one of `mask`, `text` and `shape`. */
export interface FillOptions extends CommonOptions {
  mask?: PathOrBytes;
  text?: string;
  shape?: 'square' | 'circle' | 'ring' | 'triangle' | 'diamond' | 'hexagon' | 'cross' | 'star' | 'flower' | 'heart';
  font?: 'sans' | 'slab' | 'mono' | 'script';
  size?: number;
  scale?: number;
  threshold?: number;
  invert?: boolean;
  method?: 'optimise' | 'fuzzy';
  /** From the call. */
  seconds?: number;
  steps?: number;
  seed?: number;
  noHoldOutside?: boolean;
  /** The path of a file to write, in the format that its extension names. */
  out?: string;
  texture?: 'blobs' | 'dots' | 'squares' | 'tiles' | 'maze' | 'beads' | 'rings' | 'diamonds';
  colouring?: 'sunset' | 'ink' | 'chalk' | 'scarlet' | 'blueprint' | 'ocean' | 'gold' | 'rainbow' | 'neighbours';
}
