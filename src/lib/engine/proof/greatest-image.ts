/**
 * Picks, within a proof, the greatest of a pattern's mirror images and phases. All images are read side by side, and one
 * drops out when it is off where another that is still in is on. The first that stays in to the end is the winner.
 */
import { literalOf, not, TRUE, type Literal } from '../learning/formula';
import type { Extension } from './extension';

/** For each variable of an image, the variable of the pattern that it shows. */
export type Image = Int32Array;

export class GreatestImage {
  /** For each image, the literal that says that it is the winner. */
  readonly winners: Literal[];
  /** By how many variables have been read, and by image: it is still in. */
  private readonly stillIn: Literal[][];

  /**
   * The images form a group, with the pattern itself first. They are compared on the variables of `order`, and
   * `pattern` gives the literal that says that one is on.
   */
  constructor(
    private readonly extension: Extension,
    private readonly images: Image[],
    private readonly order: number[],
    pattern: (literal: Literal) => Literal,
  ) {
    this.stillIn = [images.map(() => TRUE)];
    for (const variable of order) this.read(images.map((image) => pattern(literalOf(image[variable]))));
    const last = this.stillIn.at(-1)!;
    this.winners = last.map((isIn, at) => extension.every([isIn, ...last.slice(0, at).map(not)]));
    extension.add(this.winners);
  }

  /**
   * `ties[image][at]` is defined to say that the winner and that image of it are alike up to `order[at]`. This shows
   * that the image is then still in, from which unit propagation can tell that it is no greater at the next variable.
   */
  *explainTies(ties: Literal[][]): Generator<void> {
    const { extension, images, order, stillIn, winners } = this;
    for (const [winner, outer] of images.entries()) {
      for (const [image, inner] of images.entries()) {
        const both = images.findIndex((each) => order.every((variable) => each[variable] === outer[inner[variable]]));
        ties[image].forEach((tie, at) => extension.add([not(winners[winner]), not(tie), stillIn[at + 1][both]]));
        yield;
      }
    }
  }

  /** Reads one cell of each image, and shows that some image is still in. */
  private read(cells: Literal[]): void {
    const { extension } = this;
    const before = this.stillIn.at(-1)!;
    const leading = cells.map((cell, image) => extension.every([before[image], cell]));
    const noneLeads = extension.every(leading.map(not));
    const after = cells.map((cell, image) => extension.still(before[image], cell, noneLeads));
    leading.forEach((leads, image) => extension.add([not(leads), after[image]]));
    extension.addByTrying(after, [not(noneLeads)]);
    this.stillIn.push(after);
  }
}
