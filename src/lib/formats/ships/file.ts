/** Opens anything that names a ship search: a velocity, a document, a link or a save. */
import { parseVelocity } from '../../ships/geometry/velocity';
import type { ShipSearch } from '../../ships/search';
import type { ShipSettings } from '../../ships/settings';
import { readBytes } from '../common/bytes';
import { parseTypedJson } from '../common/json';
import { isRecordFile, SIGNATURE_BYTES } from '../common/records';
import { readText } from '../common/text-file';
import { readShipSave } from './save';
import { fromShipDocument } from './settings';

const MAX_TEXT_MIB = 16;

export type GivenSettings = Partial<ShipSettings> & Pick<ShipSettings, 'velocity'>;

export interface ShipFile {
  given: GivenSettings;
  /** The search, and the whole records that it was read from, if the file is a save. */
  save?: { search: ShipSearch; records: Blob };
}

export async function readShipFile(file: Blob, memoryMib: number): Promise<ShipFile> {
  if (isRecordFile(await readBytes(file, 0, SIGNATURE_BYTES))) {
    const { search, end } = await readShipSave(file, { memoryMib });
    return { given: search.settings, save: { search, records: file.slice(0, end) } };
  }
  const text = await readText(file, MAX_TEXT_MIB, 'ship search');
  if (/^\s*\{/.test(text)) return { given: fromShipDocument(parseTypedJson(text)) };
  if (/#v\d+\./.test(text)) return { given: fromShipDocument((await import('../common/link')).parseLink(text)) };
  return { given: { velocity: parseVelocity(text) } };
}
