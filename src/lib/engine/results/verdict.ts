/** What a search has shown, in words, for the page and the command line alike. It never claims more than was searched. */
import { counted } from '../../life/wording';
import type { Distinction } from '../../objects/distinct';
import { hasUncheckedCells, type Definition } from '../definition';
import { describeContradiction, type Contradiction } from '../problem/contradiction';
import { distinctionIn, objectiveOf, type Goal } from '../goal';
import type { Search, SearchState } from '../search';
import { describeTightBox } from '../setups/kinds';
import { isGardenOfEdenTest } from '../setups/predecessor';
import { boxedGenerations, describeSize } from './objective';
import { describeScope, restrictionsOf } from './scope';

type Tally = Pick<SearchState, 'solutions' | 'skipped' | 'smallest'>;

/** A search that minimises or combines passes over solutions, so what it has met is not how many there are. */
export function describeCount(goal: Goal, solutions: number, noun = 'solution'): string {
  const passesOver = (objectiveOf(goal) || goal === 'combine') && solutions > 0;
  return `${passesOver ? 'at least ' : ''}${counted(solutions, distinctionIn(goal) ?? noun)}`;
}

/** What a search with no work left has shown, in a sentence or two. */
export function verdictOf({ definition, goal, part }: Search, tally: Tally, contradiction?: Contradiction): string {
  const { solutions, skipped, smallest } = tally;
  if (skipped) return `Work was skipped, so this proves nothing beyond the ${counted(solutions, 'result')} found.`;
  if (part)
    return `Only unit ${part.unit} of ${part.units} is covered. It holds ${describeCount(goal, solutions, 'result')}.`;
  const distinction = distinctionIn(goal);
  if (distinction && !contradiction) return verdictOnObjects(definition, distinction, solutions);
  if (solutions === 0)
    return contradiction ? meaningOfContradiction(definition, contradiction) : meaningOfNone(definition);
  const within = withRestrictions(definition);
  const objective = objectiveOf(goal);
  if (objective) {
    const size = describeSize(objective, smallest!).replace(/^a/, 'A');
    const overAll = objective === 'rotor' || (objective === 'box' && boxedGenerations(definition) > 1);
    return `${size} is the smallest${inBox(within)}, counted ${overAll ? 'over all generations' : 'in generation 0'}.`;
  }
  if (goal === 'combine') return `The combination holds for every solution${inBox(within)}. They were not counted.`;
  if (hasUncheckedCells(definition)) {
    return `Every solution${within} extends one of these ${counted(solutions, 'partial')}; a partial need not extend to one.`;
  }
  return `Exactly ${counted(solutions, 'solution')}${within}, counting each placement and phase.`;
}

/** The verdict with all that was searched, for someone who does not have the search before them. */
export function statementOf(search: Search, tally: Tally, contradiction?: Contradiction): string {
  const extent = tally.skipped || search.part ? 'in part' : 'exhaustively';
  return `Searched ${extent} with Lifesmith. ${describeScope(search.definition)}.\n${verdictOf(search, tally, contradiction)}`;
}

/** What it means that a search was exhausted without a solution. */
export function meaningOfNone(definition: Definition): string {
  if (isGardenOfEdenTest(definition)) return 'The target has no parent of any size: it is a Garden of Eden.';
  const within = withRestrictions(definition);
  if (!definition.parentsOnly) return `There is none${inBox(within)}.`;
  if (!within) return 'Predecessors: none within this box. A larger box may hold one.';
  return `Predecessors: none${within}, within this box. A larger box or fewer demands may give one.`;
}

/** There can be solutions and yet no object, if all their parts have shorter periods. */
function verdictOnObjects(definition: Definition, distinction: Distinction, count: number): string {
  const where = inBox(withRestrictions(definition));
  if (count === 0) return `There is no object${where}. Parts of shorter periods that lie side by side do not make one.`;
  return `Exactly ${counted(count, `distinct ${distinction}`)}${where}, whatever the place, phase or orientation.`;
}

/** That the rule alone refutes a target is an answer, and no slip. */
function meaningOfContradiction(definition: Definition, contradiction: Contradiction): string {
  const tight = !definition.parentsOnly && describeTightBox(definition, contradiction);
  if (tight) return `${tight} ${meaningOfNone(definition)}`;
  const isSlip = !definition.parentsOnly || contradiction.cause === 'tied';
  const meaning = isSlip ? 'The drawing contradicts itself, so nothing else was ruled out.' : meaningOfNone(definition);
  return `${meaning} ${describeContradiction(contradiction)}`;
}

function withRestrictions(definition: Definition): string {
  const restrictions = restrictionsOf(definition);
  const last = restrictions.pop();
  return last === undefined ? '' : ` with ${restrictions.join(', ')}${restrictions.length > 0 ? ' and ' : ''}${last}`;
}

function inBox(within: string): string {
  return `${within}${within && ','} in this box and symmetry`;
}
