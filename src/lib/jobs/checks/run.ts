/** Runs the two checks of a claim, for the page and the command line alike. A check that disagrees is a failure. */
import type { Definition } from '../../engine/definition';
import type { Plan } from '../../engine/engine';
import { generationOf } from '../../engine/results/check';
import { WHOLE_SEARCH } from '../../engine/units';
import type { Bytes } from '../../formats/common/records';
import { RunError } from '../../life/errors';
import { toRows } from '../../life/pattern';
import type { Calls } from '../thread';
import type { Doubter } from './doubter';
import type { Prover } from './prover';

export const PROOF_FILES = { formula: 'problem.cnf', proof: 'proof.drat' };

/** `found` means that the formula has a model. */
export type ProofEnd = 'proved' | 'found' | 'stopped';

/** Gives `write` the pieces of the formula and then those of the proof, and waits for it. The prover must be open. */
export async function prove(
  prover: Calls<Pick<Prover, 'state' | 'refute'>>,
  write: (file: keyof typeof PROOF_FILES, piece: Bytes) => unknown,
  goesOn: () => boolean,
): Promise<ProofEnd> {
  for (let piece; goesOn() && (piece = await prover.state());) await write('formula', piece);
  while (goesOn()) {
    const { status, lines } = await prover.refute();
    if (status === 'found') return 'found';
    await write('proof', lines);
    if (status === 'impossible') return 'proved';
  }
  return 'stopped';
}

/** True if nothing was found, and false if it was stopped first. It shares none of a search's planning or dealing. */
export async function secondOpinion(
  workers: Calls<Doubter>[],
  definition: Definition,
  plan: Plan,
  goesOn: () => boolean,
): Promise<boolean> {
  await Promise.all(workers.map((worker) => worker.open(definition, plan)));
  const queue = [WHOLE_SEARCH];
  const busy = new Set<Calls<Doubter>>();
  const slice = async (worker: Calls<Doubter>): Promise<void> => {
    const units = busy.has(worker) ? [] : queue.splice(0, 1);
    if (!busy.has(worker) && units.length === 0) return;
    const { isIdle, given, found } = await worker.search(units, workers.length > 1 && queue.length < workers.length);
    if (found) {
      const rows = toRows(generationOf(definition, found, 0));
      throw disagreement(`the ${plan.engine} engine finds ${rows.join('/')}`);
    }
    if (given) queue.push(given);
    if (isIdle) busy.delete(worker);
    else busy.add(worker);
  };
  while (queue.length + busy.size > 0) {
    if (!goesOn()) return false;
    await Promise.all(workers.map(slice));
  }
  return true;
}

export function disagreement(finding: string): RunError {
  return new RunError(`the check contradicts the search, which is a fault in Lifesmith: ${finding}`);
}
