/** Sets text in a font, line by line and centred, as an outline whose unit is the em. */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { parse, type Font, type Glyph, type PathCommand } from 'opentype.js';
import { InputError } from '../life/errors';
import type { Point } from '../life/transform';
import { FONTS, type FontFamily, type FontName } from './fonts';
import { boxed, type Contour, type Outline } from './outline';

const LINE_HEIGHT = 1.15;
const LEAST_LINE_GAP = 0.1;
const MARGIN = 0.05;
const CURVE_SEGMENTS = 12;

interface Letter {
  font: Font;
  glyph: Glyph;
}

const loaded = new Map<FontFamily['parts'][number], Font>();

export async function textOutline(text: string, name: FontName): Promise<Outline> {
  const contours: Contour[] = [];
  let [baseline, lowest] = [0, -Infinity];
  for (const line of linesOf(text)) {
    const letters: Letter[] = [];
    for (const character of line) letters.push(await findLetter(character, FONTS[name]));
    const set = setLine(letters);
    const heights = set.flat().map(([, y]) => y);
    // An accent on a capital may need more room than the usual spacing leaves.
    baseline = heights.reduce((least, y) => Math.max(least, lowest + LEAST_LINE_GAP - y), baseline);
    lowest = heights.reduce((most, y) => Math.max(most, baseline + y), lowest);
    contours.push(...set.map((contour) => contour.map(([x, y]): Point => [x, baseline + y])));
    baseline += LINE_HEIGHT;
  }
  if (contours.length === 0) throw new InputError('the text is empty; type at least one letter');
  return boxed(contours, MARGIN);
}

/** Accents are joined to their letters, and what takes no room, such as a byte order mark, is left out. */
function linesOf(text: string): string[] {
  const visible = text.normalize('NFC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.split(/\r\n?|[\n\u2028\u2029]/).map((line) => line.trim().replace(/\s/g, ' '));
}

async function findLetter(character: string, family: FontFamily): Promise<Letter> {
  for (const part of family.parts) {
    if (!loaded.has(part)) loaded.set(part, parse(fromBase64((await part()).default.split(',')[1]).slice().buffer));
    const font = loaded.get(part)!;
    if (font.charToGlyphIndex(character) > 0) return { font, glyph: font.charToGlyph(character) };
  }
  const code = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
  const shown = /\p{C}/u.test(character) ? code : `"${character}" (${code})`;
  throw new InputError(`the font ${family.title} lacks the character ${shown}`);
}

function setLine(letters: Letter[]): Contour[] {
  const contours: Contour[] = [];
  let x = 0;
  letters.forEach(({ font, glyph }, index) => {
    const before = letters[index - 1];
    if (before?.font === font) x += font.getKerningValue(before.glyph, glyph) / font.unitsPerEm;
    contours.push(...flatten(glyph.getPath(x, 0, 1).commands));
    x += (glyph.advanceWidth ?? 0) / font.unitsPerEm;
  });
  return contours.map((contour) => contour.map(([left, top]) => [left - x / 2, top]));
}

function flatten(commands: PathCommand[]): Contour[] {
  const contours: Contour[] = [];
  for (const command of commands) {
    if (command.type === 'Z') continue;
    if (command.type === 'M') contours.push([]);
    const contour = contours.at(-1)!;
    if (command.type === 'Q' || command.type === 'C') {
      const controls: Point[] = [contour.at(-1)!, [command.x1, command.y1]];
      if (command.type === 'C') controls.push([command.x2, command.y2]);
      controls.push([command.x, command.y]);
      for (let i = 1; i < CURVE_SEGMENTS; i++) contour.push(onCurve(controls, i / CURVE_SEGMENTS));
    }
    contour.push([command.x, command.y]);
  }
  return contours.filter((contour) => contour.length > 2);
}

/** A point of a Bézier curve, by de Casteljau's construction. */
function onCurve(controls: Point[], t: number): Point {
  if (controls.length === 1) return controls[0];
  const between = ([x, y]: Point, i: number): Point => [
    x + (controls[i + 1][0] - x) * t,
    y + (controls[i + 1][1] - y) * t,
  ];
  return onCurve(controls.slice(0, -1).map(between), t);
}
