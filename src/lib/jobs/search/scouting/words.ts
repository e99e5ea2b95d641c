import type { ScoutReport } from '../protocol';

/** What the scouts are doing, so that a long silence does not look like a hang. */
export function describeScouting({ trying, ruledOut }: Pick<ScoutReport, 'trying' | 'ruledOut'>): string {
  if (!trying) return 'looking for a smaller box to try';
  const { width, height, symmetry, engine } = trying;
  const box = `${width} by ${height}${symmetry === 'C1' ? '' : ` with symmetry ${symmetry}`}`;
  return `also trying ${box} on the ${engine} engine${ruledOut > 0 ? `, after ${ruledOut} smaller searches` : ''}`;
}
