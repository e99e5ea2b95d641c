/** Partials as people paste them, one or several to a text, and lattice rows as RLE in both directions. */
import { onlyOn, trim, UNKNOWN, type Pattern } from '../../life/pattern';
import type { Rule } from '../../life/rule';
import { InputError } from '../../life/errors';
import { Lattice, type Layout } from '../../ships/geometry/lattice';
import { MAX_PARTIAL_SIDE } from '../../ships/partials/front';
import { fullestPhase } from '../../ships/geometry/picture';
import { MAX_PARTIALS } from '../../ships/settings';
import { parseVelocity, velocityName } from '../../ships/geometry/velocity';
import { parsePattern, readPatternText } from '../patterns/file';
import { makeRle } from '../patterns/rle-writer';
import { piecesOf, readPiece } from '../patterns/several';

const LATTICE_COMMENT =
  /^Lattice rows of (\S+), symmetry (none|strip|odd|even|gutter|glide-odd|glide-even), from column (-?\d{1,9}) and row (-?\d{1,9})/;
/** Lattice rows are taller than the pattern that they show. */
const MAX_PICTURE_SIDE = 4 * MAX_PARTIAL_SIDE;

export interface ReadPartial {
  pattern: Pattern;
  rule: Rule;
  notices: string[];
}

/** A picture of the lattice, with a comment from which the pattern can be rebuilt. */
export function makeLatticeRle(picture: Pattern, { velocity, symmetry }: Lattice, rule: Rule): string {
  const place = `from column ${picture.x} and row ${picture.y}`;
  return makeRle(picture, rule, [`Lattice rows of ${velocityName(velocity)}, symmetry ${symmetry}, ${place}`]);
}

export async function readPartials(file: Blob): Promise<ReadPartial[]> {
  return parsePartials(await readPatternText(file));
}

export function parsePartials(text: string): ReadPartial[] {
  const pieces = piecesOf(text);
  if (pieces.length > MAX_PARTIALS) throw new InputError(`a search takes at most ${MAX_PARTIALS} partials`);
  return pieces.map((piece) => {
    const { pattern, frame, rule, comments, notices } = readPiece(piece, (each) =>
      parsePattern(each, { maxSide: MAX_PICTURE_SIDE, allowUnknown: true }),
    );
    if (pattern.cells.includes(UNKNOWN)) notices.push('unknown cells of the partial are taken as off');
    const known = trim(onlyOn(pattern));
    const lattice = comments.map((comment) => LATTICE_COMMENT.exec(comment)).find(Boolean);
    if (!lattice) return { pattern: known, rule, notices };
    const [, velocity, symmetry, column, row] = lattice;
    const picture = { ...known, x: Number(column) + known.x - frame.x, y: Number(row) + known.y - frame.y };
    const shown = fullestPhase(picture, new Lattice(parseVelocity(velocity), symmetry as Layout));
    return { pattern: shown, rule, notices };
  });
}
