import { fromDocument } from '../../src/lib/formats/search/definition';

/** A definition from its drawing: rows are parted by `/` and generations by a space. */
export function drawn(drawing, settings = {}) {
  const planes = drawing.split(' ').map((plane) => plane.split('/'));
  const size = { width: planes[0][0].length, height: planes[0].length, generations: planes.length };
  return fromDocument({ format: 'lifesmith-search', version: 1, ...size, cells: { ...planes }, ...settings })
    .definition;
}

export function drawingOf({ width, height, cells }) {
  const rows = Array.from(cells, (kind) => '.o?xfu01'[kind])
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'));
  return rows.map((row, index) => (index === 0 ? '' : index % height ? '/' : ' ') + row).join('');
}
