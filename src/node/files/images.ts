/** Reading and writing pixel images where there is no browser to do it. The libraries load only when needed. */
import { checkFileSize, checkImageSize, imageOfRgba, MAX_PIXELS, type MaskImage } from '../../lib/fill/image';
import type { PixelEncoder } from '../../lib/formats/fill/export';
import { isPbm, parsePbm } from '../../lib/formats/images/pbm';
import { InputError, isInputError, messageOf } from '../../lib/life/errors';
import { transformed } from '../../lib/life/pattern';
import type { Transform } from '../../lib/life/transform';

const JPEG_QUALITY = 92;
const JPEG_MEMORY_MB = 2048;

const DECODERS = [
  { name: 'PNG', signature: '89504e47', decode: decodePng },
  { name: 'JPEG', signature: 'ffd8', decode: decodeJpeg },
];

/** What shows a photograph upright, by the value of its Exif orientation tag. */
const UPRIGHT: Record<number, Transform> = { 2: 'F|', 3: 'R180', 4: 'F-', 5: 'F\\', 6: 'R270', 7: 'F/', 8: 'R90' };
const ORIENTATION_TAG = 0x112;

export async function readImage(file: Blob): Promise<MaskImage> {
  checkFileSize(file);
  const bytes = Buffer.from(await file.arrayBuffer());
  const format = DECODERS.find(({ signature }) => bytes.toString('hex', 0, 4).startsWith(signature));
  if (!format && isPbm(bytes)) return parsePbm(bytes);
  if (!format) throw new InputError('this is not a PNG, JPEG or PBM image');
  return format.decode(bytes).catch((error) => {
    throw isInputError(error) ? error : new InputError(`the ${format.name} image is damaged (${messageOf(error)})`);
  });
}

async function decodePng(bytes: Buffer): Promise<MaskImage> {
  const { PNG } = await import('pngjs');
  if (!bytes.includes('IEND')) throw new InputError('the PNG image is damaged: it is cut short');
  checkImageSize(bytes.readUint32BE(16), bytes.readUint32BE(20));
  // Browsers pass over whatever follows the last chunk and its checksum; the library would refuse it.
  const { width, height, data } = PNG.sync.read(bytes.subarray(0, bytes.lastIndexOf('IEND') + 8));
  return imageOfRgba(width, height, data);
}

async function decodeJpeg(bytes: Buffer): Promise<MaskImage> {
  const { decode } = await import('jpeg-js');
  try {
    const jpeg = decode(bytes, { maxResolutionInMP: MAX_PIXELS / 1e6, maxMemoryUsageInMB: JPEG_MEMORY_MB });
    checkImageSize(jpeg.width, jpeg.height);
    const turn = UPRIGHT[orientationIn((jpeg as { exifBuffer?: Uint8Array }).exifBuffer)];
    const image = imageOfRgba(jpeg.width, jpeg.height, jpeg.data);
    if (!turn) return image;
    const { width, height, cells } = transformed({ ...image, x: 0, y: 0, cells: image.light }, turn);
    return { ...image, width, height, light: cells };
  } catch (error) {
    if (!/limit exceeded/.test(messageOf(error))) throw error;
    throw new InputError(`the image is past the limit of ${MAX_PIXELS / 1e6} million pixels`);
  }
}

/** Exif data is a spare byte and then a TIFF file, whose first directory lists tags in entries of 12 bytes. */
function orientationIn(exif: Uint8Array | undefined): number {
  if (!exif || exif.length < 9) return 1;
  const tiff = new DataView(exif.buffer, exif.byteOffset + 1, exif.length - 1);
  const little = tiff.getUint8(0) === 0x49;
  const word = (at: number): number => (at + 2 <= tiff.byteLength ? tiff.getUint16(at, little) : 0);
  const directory = tiff.getUint32(4, little);
  for (let entry = 0, at = directory + 2; entry < word(directory); entry++, at += 12) {
    if (word(at) === ORIENTATION_TAG) return word(at + 8);
  }
  return 1;
}

export const encodePixels: PixelEncoder = async ({ width, height, data }, type) => {
  if (type === 'image/jpeg')
    return new Uint8Array((await import('jpeg-js')).encode({ width, height, data }, JPEG_QUALITY).data);
  const { PNG } = await import('pngjs');
  const png = Object.assign(new PNG(), { width, height, data: Buffer.from(data.buffer) });
  return new Uint8Array(PNG.sync.write(png, { filterType: 1, deflateLevel: 6, deflateStrategy: 0 }));
};
