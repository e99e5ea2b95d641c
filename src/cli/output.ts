/** All that the program writes to a terminal passes through here, so that no file, name or flag can send it a command. */
import { once } from 'node:events';
import { printable, printableLine } from '../lib/life/wording';

// Every worker adds listeners to it, and from the tenth Node would warn of a leak.
process.stdout.setMaxListeners(0);

/** Writes to standard output, and waits while a slow reader catches up. Only images and bare solutions come as bytes. */
export async function print(piece: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(typeof piece === 'string' ? printable(piece) : piece)) await once(process.stdout, 'drain');
}

/** One line for the user, on standard error. */
export function tell(message: string): void {
  process.stderr.write(`lifesmith: ${printableLine(message)}\n`);
}
