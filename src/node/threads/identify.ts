import { loadPatternText } from '../../lib/formats/patterns/text';
import { identifyTree, type Finding } from '../../lib/hashlife/finding';
import { exposeToParent } from '../threads';

const identifier = {
  identify(text: string, maxPeriod: number): Finding {
    return identifyTree(loadPatternText(text), { maxPeriod, maxCellSteps: Infinity });
  },
};

export type Identifier = typeof identifier;

exposeToParent(identifier);
