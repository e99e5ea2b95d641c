import type { Definition } from '../../../engine/definition';
import type { Aim } from '../../../engine/goal';
import type { Rule } from '../../../life/rule';

/** What the editor needs of the search that it belongs to. Every property is reactive. */
export interface EditorHost {
  readonly definition: Definition;
  readonly name: string;
  readonly aim: Aim;
  /** From Start until Reset. */
  readonly started: boolean;
  readonly running: boolean;
  /** Off, on or unknown for every cell: the partial at hand, or the solution or best partial that is on show. */
  readonly shown: Uint8Array | undefined;
  /** The number of the solution on show, if one is. */
  readonly solution: number | undefined;
  /** That of the solution on show, or else the definition's. */
  readonly rule: Rule;
  readonly combination: Uint8Array | undefined;

  /** Makes this very object the definition. A search that has started is left as it is, and the edit goes to a copy. */
  change(changes: { definition: Definition; name?: string; aim?: Aim }): void;
  /** Stops, and goes on to a new search that has not started. The old one stays among the saved searches. */
  create(definition: Definition, name: string, aim: Aim): Promise<void>;

  start(): unknown;
  pause(): unknown;
  resume(): unknown;
  reset(): unknown;
  step(): unknown;
  backUp(levels: number): unknown;
  clearCombination(): unknown;
  saveFile(): unknown;
  chooseFile(): unknown;
  showSettings(which: 'search' | 'output'): unknown;
}
