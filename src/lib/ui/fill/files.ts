/** Takes a file that was opened, dropped or pasted on the filler's page. */
import { checkFileSize, checkImageSize, imageOfRgba, resample, type MaskImage } from '../../fill/image';
import { MAX_SIZE } from '../../fill/mask';
import { parseJson } from '../../formats/common/json';
import { isPbm, parsePbm } from '../../formats/images/pbm';
import { InputError } from '../../life/errors';
import { excerpt } from '../../life/wording';
import { workspace } from './workspace';

/** An image too large for a cell a pixel gets a grid whose cells can still be told apart on a screen. */
const LARGE_IMAGE_SIZE = 250;

export async function takeFile(file: File): Promise<void> {
  checkFileSize(file);
  const start = await file.slice(0, 1000).text();
  if (/^\s*\{/.test(start)) return workspace.openDocument(parseJson(await file.text()));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const image = isPbm(bytes) ? parsePbm(bytes) : await decode(file, /<svg\b/.test(start));
  const zoom = MAX_SIZE / Math.max(image.width, image.height);
  if (zoom >= 1) return workspace.useImage(excerpt(file.name), image);
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * zoom)));
  await workspace.useImage(excerpt(file.name), resample(image, width, height, zoom), LARGE_IMAGE_SIZE);
}

async function decode(file: Blob, isSvg: boolean): Promise<MaskImage> {
  const source = await (isSvg ? drawing(file) : createImageBitmap(file)).catch(() => {
    throw new InputError('the image is damaged, or it is not an image that this browser can read');
  });
  const { width, height } = source;
  checkImageSize(width, height);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(source, 0, 0, width, height);
  return imageOfRgba(width, height, context.getImageData(0, 0, width, height).data);
}

/** Only an image element can read SVG. A drawing has no pixels of its own, so it gets more than the largest grid. */
async function drawing(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const zoom = (2 * MAX_SIZE) / Math.max(image.width, image.height);
  return Object.assign(image, { width: Math.ceil(image.width * zoom), height: Math.ceil(image.height * zoom) });
}
