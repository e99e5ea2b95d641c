import { countBits } from '../../life/bits';
import { CENTRE, NEIGHBOURHOODS } from '../../life/neighbourhood';
import { hasB0, ruleOf, type Rule } from '../../life/rule';
import type { RuleRange } from '../definition';

/** With fewer, nearly every pattern explodes. */
const FEWEST_PARENTS = 3;

/** A range to begin with: the rule, and any survivals and any births from three neighbours up besides. */
export function rangeAbove(rule: Rule): RuleRange {
  const table = rule.table.map((next, neighbourhood) => {
    if (hasB0(rule) && neighbourhood === NEIGHBOURHOODS - 1) return next;
    return Number(next === 1 || (neighbourhood & CENTRE) !== 0 || countBits(neighbourhood) >= FEWEST_PARENTS);
  });
  return { max: ruleOf(table), totalistic: false };
}
