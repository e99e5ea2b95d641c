/** A prover whose pieces, one after another, are a zip file of the formula, the proof and a note. */
import { Zip, ZipDeflate } from 'fflate';
import type { Definition } from '../../engine/definition';
import { joinBytes } from '../../formats/common/bytes';
import type { Bytes } from '../../formats/common/records';
import { encodeText } from '../../formats/common/text';
import { RunError } from '../../life/errors';
import { Prover } from './prover';
import { PROOF_FILES } from './run';

const NOTE_FILE = 'statement.txt';
/** The most that a zip file can hold. */
const MAX_BYTES = 2 ** 32 - 2 ** 24;

export class ZippingProver {
  private readonly prover = new Prover();
  private readonly zip = new Zip((_, piece) => this.pieces.push(piece));
  private readonly pieces: Uint8Array[] = [];
  private file: ZipDeflate | undefined;
  private bytes = 0;

  open(definition: Definition, note: string): void {
    this.prover.open(definition);
    this.write(NOTE_FILE, encodeText(note));
  }

  state(): Bytes | undefined {
    const piece = this.prover.state();
    if (piece) this.write(PROOF_FILES.formula, piece);
    return piece && this.take();
  }

  refute(): ReturnType<Prover['refute']> {
    const { status, lines } = this.prover.refute();
    this.write(PROOF_FILES.proof, lines);
    if (status === 'impossible') {
      this.closeFile();
      this.zip.end();
    }
    return { status, lines: this.take() };
  }

  private write(name: string, piece: Bytes): void {
    this.bytes += piece.length;
    if (this.bytes > MAX_BYTES)
      throw new RunError('the proof is past the 4 GiB of a zip file; write it with search --proof');
    if (this.file?.filename !== name) {
      this.closeFile();
      this.zip.add((this.file = new ZipDeflate(name, { level: 1 })));
    }
    this.file.push(piece);
  }

  private closeFile(): void {
    this.file?.push(new Uint8Array(0), true);
  }

  private take(): Bytes {
    return joinBytes(this.pieces.splice(0));
  }
}
