/** Every engine, by the name under which options and saves know it. */
import { CELL, makeCellEngine } from './cell/kind';
import type { EngineKind, EngineMaker } from './engine';
import { LEARNING, makeLearningEngine } from './learning/kind';
import { LINE, makeLineEngine } from './line/kind';
import type { EngineName } from './options';

export { makeRotorFirstEngine } from './cell/kind';

export const ENGINE_KINDS: Record<EngineName, EngineKind> = { cell: CELL, line: LINE, learning: LEARNING };

/** Apart from the kinds, so that the page can plan without loading the engines. Each takes only its own kind's plans. */
export const ENGINE_MAKERS: Record<EngineName, EngineMaker> = {
  cell: makeCellEngine as EngineMaker,
  line: makeLineEngine,
  learning: makeLearningEngine,
};
