import { measure, onPath, PROGRAM } from './measure.js';
import { definitionFile, runLifesmith, scratchFile } from './searches.js';

const [SATISFIABLE, UNSATISFIABLE] = [10, 20];
/** A run of Kissat that takes longer counts as taking this long. */
const PEER_SECONDS = 60;

/** A row with the time to a first solution or to the end, and Kissat's on the same search as CNF. Both answers are checked. */
export function besideKissat(search) {
  if (!onPath('kissat')) throw new Error('This needs kissat on the PATH.');
  const ours = runLifesmith(search);
  const cnf = measure(process.execPath, [PROGRAM, 'convert', definitionFile(search.definition), '--to', 'cnf']).stdout;
  const theirs = measure('kissat', ['-q', scratchFile('case.cnf', cnf)], { limit: PEER_SECONDS });
  if (!theirs.timedOut && theirs.code !== (search.expect.found ? SATISFIABLE : UNSATISFIABLE)) {
    throw new Error(`${search.name}: Kissat gives another answer.`);
  }
  return {
    search: search.name,
    'Lifesmith, s': ours.cpu,
    'Kissat, s': theirs.timedOut ? `over ${theirs.cpu}` : theirs.cpu,
    'share of its time': ours.cpu / theirs.cpu,
  };
}
