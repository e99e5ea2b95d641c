/** Every engine, by the name under which options and saves know it. */
import { CELL } from './cell/kind';
import type { EngineKind } from './engine';
import { LEARNING } from './learning/kind';
import { LINE } from './line/kind';
import type { EngineName } from './options';

export const ENGINE_KINDS: Record<EngineName, EngineKind> = { cell: CELL, line: LINE, learning: LEARNING };
