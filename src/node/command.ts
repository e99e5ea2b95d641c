/** A command is a table of flags and a function. It reaches the outside only through a shell: a terminal or the library. */
import type { Output } from '../lib/formats/output';
import { checkOptions, type Flags } from './flags';

export interface Shell<Line> {
  /** When time limits began to count, by `performance.now()`. */
  startedAt: number;
  /** Makes one form of the output at once, and waits while a slow reader catches up. Never call it twice at once. */
  print(output: Output<Line>): Promise<void>;
  /** Something that the user should know, whichever form the output takes. */
  tell(notice: string): void;
  /** Present only if someone is watching. `show` rewrites one line, and `note` leaves one standing. */
  progress?: { show(text: string): void; note(text: string): void };
  /** A command asks for this once it can stop in good order. Until then, Ctrl+C simply ends the process. */
  stopSignal(): AbortSignal;
  /** Present only if the process is the command's own. */
  collectGarbage?(): void;
  /** An option's name as the user writes it. */
  spell(option: string): string;
}

interface Parameter {
  name: string;
  about: string;
}

export interface Command<Argument, Options, Line> {
  about: string;
  /** With several, `run` gets a list. */
  argument?: Parameter | Parameter[];
  flags: Flags<Options>;
  run(argument: Argument, options: Options, shell: Shell<Line>): Promise<void>;
}

/** Checks the options and runs the command. */
export async function perform<Argument, Options, Line extends { type: string }>(
  command: Command<Argument, Options, Line>,
  argument: Argument,
  given: object,
  shell: Shell<Line>,
): Promise<void> {
  const notices: string[] = [];
  // Going through JSON drops what is undefined, so that a summary in the library is just the one that is printed.
  const finished = (line: Line): Line =>
    line.type === 'summary' ? JSON.parse(JSON.stringify({ ...line, ...(notices.length > 0 && { notices }) })) : line;
  await command.run(argument, checkOptions(command.flags, given, shell.spell), {
    ...shell,
    print: ({ lines, ...output }) => shell.print({ ...output, lines: lines && (() => lines().map(finished)) }),
    tell(notice) {
      notices.push(notice);
      shell.tell(notice);
    },
  });
}

/** Calls `stop` when the signal is aborted, or now if it has been. */
export function onAbort(signal: AbortSignal, stop: () => void): void {
  if (signal.aborted) stop();
  else signal.addEventListener('abort', stop, { once: true });
}
