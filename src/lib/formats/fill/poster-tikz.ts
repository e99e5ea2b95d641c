/** A poster as a LaTeX document with one TikZ picture. Each motif is a macro that takes a cell's column and row. */
import { hexOf, type Mark, type Poster } from '../../fill/look';

/** The longer side of the picture. */
const SIDE_MM = 180;
const CELLS_PER_LINE = 8;

const SPECIALS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
};

function escapeLatex(text: string): string {
  const line = text.replace(/[\s\p{C}]+/gu, ' ');
  return line.replace(/[\\^~<>|{}$&#_%]/g, (special) => SPECIALS[special] ?? `\\${special}`);
}

/** The names of macros hold only letters. */
const macro = (motif: number): string => `\\cell${String.fromCharCode(65 + motif)}`;

export function makePosterTikz(poster: Poster, title: string): string {
  const { x, y, width, height } = poster.sheet;
  const unit = (SIDE_MM / Math.max(width, height)).toFixed(4);
  const runs = poster.runsOfInk().map(({ colour: ink, cells }) => {
    const drawn = cells.map(({ x, y, motif }, at) => `${at % CELLS_PER_LINE ? '' : '\n'}${macro(motif)}{${x}}{${y}}`);
    return `{\\color[HTML]{${hexOf(ink).toUpperCase()}}${drawn.join('')}}`;
  });
  return [
    '\\documentclass[tikz]{standalone}',
    `\\newcommand{\\fillingtitle}{${escapeLatex(title)}}`,
    `\\newlength{\\cellsize}\\setlength{\\cellsize}{${unit}mm}`,
    ...poster.motifs.map((marks, motif) => `\\newcommand{${macro(motif)}}[2]{${marks.map(path).join(' ')}}`),
    '\\begin{document}',
    '\\begin{tikzpicture}[x=\\cellsize, y=-\\cellsize, line cap=round]',
    `${colour('paper', poster.paper)}\\fill[paper] (${x - 0.5},${y - 0.5}) rectangle +(${width},${height});`,
    ...runs,
    '\\end{tikzpicture}',
    '\\end{document}\n',
  ].join('\n');
}

function colour(name: string, value: number): string {
  return `\\definecolor{${name}}{HTML}{${hexOf(value).toUpperCase()}}`;
}

function path(mark: Mark): string {
  switch (mark.kind) {
    case 'dot':
      return `\\fill (#1,#2) circle (${mark.radius}\\cellsize);`;
    case 'ring':
      return `\\draw[line width=${mark.width}\\cellsize] (#1,#2) circle (${mark.radius}\\cellsize);`;
    case 'stroke':
      return `\\draw[line width=${mark.width}\\cellsize] (#1,#2) -- +(${mark.x},${mark.y});`;
    case 'square': {
      const { x, y, radius: r } = mark;
      return `\\fill (#1,#2) ++(${x - r},${y - r}) rectangle +(${2 * r},${2 * r});`;
    }
    case 'diamond': {
      const { x, y, radius: r } = mark;
      return `\\fill (#1,#2) ++(${x},${y}) +(-${r},0) -- +(0,${r}) -- +(${r},0) -- +(0,-${r}) -- cycle;`;
    }
  }
}
