import { identify, type IdentifyLine } from 'lifesmith';

export const lines: AsyncIterable<IdentifyLine> = identify('3o!');
