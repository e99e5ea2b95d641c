/** A poster as SVG. Each motif is defined once, and each run of cells in one ink is a group. */
import { hexOf, type Mark, type Poster } from '../../fill/look';
import { escapeXml } from '../images/svg';

const PIXELS_PER_CELL = 10;

export function makePosterSvg(poster: Poster, title: string): string {
  const { x, y, width, height } = poster.sheet;
  const groups = poster.runsOfInk().map(({ colour, cells }) => {
    const uses = cells.map(({ x, y, motif }) => `<use xlink:href="#m${motif}" x="${x}" y="${y}"/>`);
    return `<g fill="#${hexOf(colour)}" stroke="#${hexOf(colour)}">${uses.join('')}</g>`;
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"' +
      ` width="${width * PIXELS_PER_CELL}" height="${height * PIXELS_PER_CELL}" viewBox="${x} ${y} ${width} ${height}">`,
    `<title>${escapeXml(title)}</title>`,
    '<defs>',
    ...poster.motifs.map((marks, motif) => `<g id="m${motif}">${marks.map(element).join('')}</g>`),
    '</defs>',
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#${hexOf(poster.paper)}"/>`,
    '<g transform="translate(.5 .5)" stroke-width="0" stroke-linecap="round">',
    ...groups,
    '</g>',
    '</svg>\n',
  ].join('\n');
}

function element(mark: Mark): string {
  switch (mark.kind) {
    case 'dot':
      return `<circle r="${mark.radius}"/>`;
    case 'ring':
      return `<circle r="${mark.radius}" fill="none" stroke-width="${mark.width}"/>`;
    case 'stroke':
      return `<line x2="${mark.x}" y2="${mark.y}" stroke-width="${mark.width}"/>`;
    case 'square': {
      const side = 2 * mark.radius;
      return `<rect x="${mark.x - mark.radius}" y="${mark.y - mark.radius}" width="${side}" height="${side}"/>`;
    }
    case 'diamond': {
      const { x, y, radius } = mark;
      return `<polygon points="${x - radius},${y} ${x},${y - radius} ${x + radius},${y} ${x},${y + radius}"/>`;
    }
  }
}
