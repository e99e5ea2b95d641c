import { identify, type IdentifySummary } from 'lifesmith';

export const lines: AsyncIterable<IdentifySummary> = identify('3o!');
