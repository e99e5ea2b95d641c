/** The command line's shell: standard output and error, the progress line, and signals. */
import type { Shell } from '../node/command';
import { collectGarbage } from './v8';
import { print, tell } from './output';
import { openProgressLine } from './progress';

const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };

export const flagOf = (option: string): string => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

export async function withTerminal(json: boolean, use: (shell: Shell<object>) => Promise<void>): Promise<void> {
  const line = await openProgressLine();
  const say = (message: string): void => {
    line?.clear();
    tell(message);
  };
  let signal: AbortSignal | undefined;
  await use({
    // Time counts from the start of the process.
    startedAt: 0,
    async print({ lines, json: ready, text, remarks = [] }) {
      const pieces = json ? lines && [ready?.() ?? jsonLines(lines())] : await text?.();
      if (pieces) line?.clear();
      for (const piece of pieces ?? []) await print(piece);
      if (!json) remarks.forEach(say);
    },
    tell: say,
    progress: line && { show: line.show, note: say },
    stopSignal: () => (signal ??= stopSignal()),
    collectGarbage,
    spell: flagOf,
  }).finally(line?.clear);
}

function jsonLines(lines: object[]): string {
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** Ctrl+C and SIGTERM abort it, so that a command can save and then end with the signal's exit code. */
function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const [signal, code] of Object.entries(EXIT_CODES)) {
    process.on(signal, () => {
      process.exitCode = code;
      stopping.abort();
    });
  }
  return stopping.signal;
}
