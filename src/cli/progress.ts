export interface ProgressLine {
  show(text: string): void;
  clear(): void;
}

/** A line on standard error that is rewritten in place, and only on a terminal. */
export async function openProgressLine(): Promise<ProgressLine | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { createLogUpdate } = await import('log-update');
  // A terminal that was never given a size says that it has no rows, and then nothing would be shown.
  process.stderr.rows ||= 24;
  process.stderr.columns ||= 80;
  const update = createLogUpdate(process.stderr, { showCursor: true });
  return { show: update, clear: update.clear };
}
