/**
 * When to use the learning engine. It wins where much is given, because there a backtracker meets the same contradiction
 * far ahead over and over. It has no order, so its sweep only chooses the reduction.
 */
import { cellCount } from '../definition';
import { RANK, type Brief, type EngineKind, type EngineMaker } from '../engine';
import { featuresOf, obstacleOf, type Feature } from '../features';
import { moves } from '../planning/directions';
import { ENCODED } from './encoding';
import { LearningEngine } from './engine';

const GIVEN: Feature[] = ['parents', 'onCells', 'frozenCells', 'looseCells', 'ties', 'counts'];
/** From this period on, it is the first guess for an oscillator. @fitted shapes */
const HIGH_PERIOD = 7;
/** On more cells than this it is used only if asked for: it could outgrow a worker's memory. */
const MAX_CELLS = 2 ** 16;

export const LEARNING: EngineKind = {
  traits: {
    probeBudget: 20_000,
    dearProbes: true,
    shortfall: 1,
    cutBudget: 1000,
    piecesPerShare: 8,
    outrunsEstimates: false,
    walksInOrder: false,
  },

  offer(brief) {
    const { definition, directions, forced } = brief;
    const obstacle = obstacleOf(ENCODED, definition);
    if (obstacle) return { obstacle };
    // No other engine takes a range of rules.
    if (!forced && !definition.range && cellCount(definition) > MAX_CELLS) return [];
    const sweep = { along: directions[0], middleOut: false };
    return [{ plan: { engine: 'learning', sweep }, rank: isMadeFor(brief) ? RANK.madeForIt : RANK.rival }];
  },
};

export const makeLearningEngine: EngineMaker = (problem, conditions) => new LearningEngine(problem, conditions);

function isMadeFor({ definition, goal }: Brief): boolean {
  const given = featuresOf(definition).some((feature) => GIVEN.includes(feature));
  return (
    given ||
    goal === 'combine' ||
    goal === 'minimise-rotor' ||
    (goal === 'rotors' && definition.generations === 1) ||
    (definition.generations >= HIGH_PERIOD && !moves(definition))
  );
}
