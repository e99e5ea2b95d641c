/** The part of gifenc that Lifesmith uses; the package has no types of its own. */
declare module 'gifenc' {
  export function GIFEncoder(): {
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: { palette?: number[][]; delay: number },
    ): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
