import { ON, type Pattern } from '../../life/pattern';
import { pictureSize } from './picture';

/** Text that is safe inside an element or an attribute. Characters that XML forbids are dropped. */
export function escapeXml(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** One path for each state. `marks` has the colours of those from 2 on. */
export function makeSvg(pattern: Pattern, scale: number, title = '', marks: number[][] = []): string {
  const { width, height } = pictureSize(pattern, scale);
  const markPath = (colour: number[], at: number): string[] =>
    pattern.cells.includes(at + 2)
      ? [`<path shape-rendering="crispEdges" fill="rgb(${colour})" d="${pathOf(pattern, at + 2)}"/>`]
      : [];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width / scale} ${height / scale}">`,
    ...(title ? [`<title>${escapeXml(title)}</title>`] : []),
    '<rect width="100%" height="100%" fill="#fff"/>',
    `<path shape-rendering="crispEdges" d="${pathOf(pattern, ON)}"/>`,
    ...marks.flatMap(markPath),
    '</svg>\n',
  ].join('\n');
}

/** A rectangle for each run of cells in this state. */
function pathOf(pattern: Pattern, state: number): string {
  const rows: string[] = [];
  for (let y = 0; y < pattern.height; y++) {
    const row = pattern.cells.subarray(y * pattern.width, (y + 1) * pattern.width);
    const runs: string[] = [];
    for (let start = row.indexOf(state); start >= 0;) {
      let end = start;
      while (row[end] === state) end++;
      runs.push(`M${start} ${y}h${end - start}v1H${start}z`);
      start = row.indexOf(state, end);
    }
    if (runs.length > 0) rows.push(runs.join(''));
  }
  return rows.join('\n');
}
