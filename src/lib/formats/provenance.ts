/** What lets someone else repeat a run: the release that made it, and a link to what was searched. */
import { version } from '../../../package.json';
import { linkIfShort } from './common/link';
import type { Provenance } from './lines';

/** `address` is that of the tool's route. */
export function provenanceOf(address: string, document: object): Provenance {
  return { version, link: linkIfShort(address, document) };
}
