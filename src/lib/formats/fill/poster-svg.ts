/** A poster as SVG. Each motif is defined once, and the cells of each ink form a group. */
import { hexOf, type Mark, type Poster } from '../../fill/look';
import { escapeXml } from '../images/svg';

const PIXELS_PER_CELL = 10;

export function makePosterSvg(poster: Poster, title: string): string {
  const { x, y, width, height } = poster.sheet;
  const cellsByInk = poster.inks.map((): string[] => []);
  poster.forEachCell(poster.filling, (x, y, motif, ink) => {
    cellsByInk[ink].push(`<use xlink:href="#m${motif}" x="${x}" y="${y}"/>`);
  });
  const groups = cellsByInk.map((cells, ink) => {
    const colour = `#${hexOf(poster.inks[ink])}`;
    return `<g fill="${colour}" stroke="${colour}">\n${cells.join('\n')}\n</g>`;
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
    ...groups.filter((_, ink) => cellsByInk[ink].length > 0),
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
