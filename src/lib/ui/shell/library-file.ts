import { counted } from '../../life/wording';
import { exportLibrary, importLibrary } from '../../storage/archive';
import { notices } from '../notices.svelte';
import { download } from '../page/output';

export async function downloadLibrary(): Promise<void> {
  const { file, leftOut } = await exportLibrary();
  download(`library-${new Date().toISOString().slice(0, 10)}.lifesmith`, file);
  if (leftOut > 0) notices.error(`the file leaves out ${counted(leftOut, 'damaged item')}`);
}

export async function openLibraryFile(file: Blob): Promise<void> {
  const { added, known } = await importLibrary(file);
  notices.remark(`${counted(added, 'item')} added to the library${known > 0 ? `; it had ${known} already` : ''}`);
}
