/**
 * One array at a fixed address, on which objects of a kind take turns to work.
 *
 * V8 builds the address and the length of a module's constant array into compiled code. An array that hangs on an object is
 * looked up and checked again in every round of a loop, which costs a quarter of the time of the tightest ones. So such an
 * object keeps its words at home, has them laid on the desk before each piece of work, and then reads and writes only
 * `desk.words`. They stay there until another object needs the desk.
 */

/** Pages that are never touched take no memory. */
const DESK_WORDS = 2 ** 20;

export class Desk {
  /** Words that do not fit are worked on at home. From then on the thread does without the gain. */
  words: Int32Array = new Int32Array(DESK_WORDS);
  private readonly top = this.words;
  private home: Int32Array = new Int32Array(0);
  private changing = 0;

  /** Only the first `changing` words are taken home again. Gives whether they had to be fetched. */
  lay(home: Int32Array, changing: number): boolean {
    if (home === this.home) return false;
    this.fetch(home);
    this.changing = changing;
    return true;
  }

  private fetch(home: Int32Array): void {
    const { top } = this;
    if (this.words === top) this.home.set(top.subarray(0, this.changing));
    this.home = home;
    const words = home.length <= top.length ? top : home;
    if (words === top) top.set(home);
    // Even storing the same array again would tell V8 that this is no constant.
    if (this.words !== words) this.words = words;
  }
}
