/**
 * One generation of every lane of a batch (batch.ts). The words lie in rows of `stride`, and the step runs on from row to
 * row. So there must be off cells between the rows, as in simulation.ts.
 */
import { lowestBit, majority } from '../../life/bits';
import { totalisticCounts, type Rule } from '../../life/rule';

/** Writes the successors of `words` into `next`, for all but its first and last `stride + 1` places. */
export type BatchStep = (words: Int32Array, lanes: number, next: Int32Array) => void;

export function batchStepFor(rule: Rule, stride: number): BatchStep {
  const counts = totalisticCounts(rule);
  return counts ? countingStep(counts.birth, counts.survival << 1, stride) : tableStep(rule.table, stride);
}

/** Adds up all nine cells, a word for each binary digit. The masks have a bit for each sum that leaves the middle one on. */
function countingStep(whereOff: number, whereOn: number, stride: number): BatchStep {
  const sums = Int32Array.from({ length: 10 }, (_, sum) => sum).filter((sum) => ((whereOff | whereOn) >> sum) & 1);
  return (words, _, next) => {
    let westOnes = 0;
    let westTwos = 0;
    let ownOnes = 0;
    let ownTwos = 0;
    for (let at = stride; at < next.length - stride - 1; at++) {
      const above = words[at + 1 - stride];
      const below = words[at + 1 + stride];
      const eastOnes = above ^ below ^ words[at + 1];
      const eastTwos = majority(above, below, words[at + 1]);
      const ones = westOnes ^ ownOnes ^ eastOnes;
      const carry = majority(westOnes, ownOnes, eastOnes);
      const columnTwos = westTwos ^ ownTwos ^ eastTwos;
      const columnFours = majority(westTwos, ownTwos, eastTwos);
      const twos = columnTwos ^ carry;
      const fours = columnFours ^ (columnTwos & carry);
      const eights = columnFours & columnTwos & carry;
      let on = 0;
      for (let each = 0; each < sums.length; each++) {
        const sum = sums[each];
        const others =
          (ones ^ spread(sum, 0)) | (twos ^ spread(sum, 1)) | (fours ^ spread(sum, 2)) | (eights ^ spread(sum, 3));
        on |= ~others & ((words[at] & spread(whereOn, sum)) | (~words[at] & spread(whereOff, sum)));
      }
      next[at] = on;
      westOnes = ownOnes;
      westTwos = ownTwos;
      ownOnes = eastOnes;
      ownTwos = eastTwos;
    }
  };
}

/** Results that were found one after another are much alike, so a neighbourhood is looked up once for all that have it. */
function tableStep(table: Uint8Array, stride: number): BatchStep {
  return (words, lanes, next) => {
    for (let at = stride + 1; at < next.length - stride - 1; at++) {
      let on = 0;
      for (let left = lanes; left !== 0;) {
        const lane = lowestBit(left);
        let neighbourhood = 0;
        let alike = left;
        for (let row = at - stride; row <= at + stride; row += stride) {
          for (let place = row - 1; place <= row + 1; place++) {
            const state = spread(words[place], lane);
            neighbourhood = 2 * neighbourhood - state;
            alike &= ~(words[place] ^ state);
          }
        }
        on |= alike & -table[neighbourhood];
        left &= ~alike;
      }
      next[at] = on;
    }
  };
}

/** One bit of a word, in every lane. */
function spread(word: number, bit: number): number {
  return (word << (31 - bit)) >> 31;
}
