export type Pieces = Iterable<string | Uint8Array>;

/** A piece of a command's output, in the forms that it can take. Only the form that is wanted is ever made. */
export interface Output<Line> {
  /** For programs: what `--json` prints. */
  lines?(): Line[];
  /** The same as JSON lines, where there is a quicker way to them. They hold no text of a user's. */
  json?(): Uint8Array;
  /** For people: patterns for standard output, and then remarks for standard error. */
  text?(): Pieces | Promise<Pieces>;
  remarks?: string[];
}
