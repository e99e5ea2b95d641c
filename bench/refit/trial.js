// Prints the cost of one set. refit.js bundles this with the values that it is trying.
import { SETS } from './sets.js';

console.log(SETS[process.argv[2]]());
