import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toDocument } from '../../src/lib/formats/search/definition';
import { isSearchText, parseSearchText } from '../../src/lib/formats/search/text';
import { lifesmith } from '../support/cli';
import { listAll } from '../support/run-search';

const FOLDER = 'tests/cases/imports';
const sample = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const meaning = (text) => toDocument(parseSearchText(text).definition);
const noticesOf = (text) => parseSearchText(text).notices.join('\n');
const expectedName = (name) => name.replace(/\.\w+$/, '.lifesmith.json');

const REFUSED = {
  'wls061-cut-short.wdf': 'ends inside the grid',
  'jls-wick-tiled.jdf': 'horizontal tiling',
  'jls-unset-edge.jdf': 'unset cells',
  'jls-period2-region.jdf': 'a period-2 region in a period-4 search',
  'rlifesrc-generations-rule.json': 'more than two states',
};
const SAMPLES = readdirSync(FOLDER).filter((name) => !name.endsWith('.lifesmith.json'));
const READABLE = SAMPLES.filter((name) => !REFUSED[name]);

describe('the samples', () => {
  test('are all there', () => expect(READABLE).toHaveLength(19));

  test.each(READABLE)('%s imports with its meaning, whatever its line ends', (name) => {
    const expected = meaning(sample(expectedName(name)));
    for (const end of ['\n', '\r\n', '\r', ' \n']) {
      expect(meaning(`${end}${sample(name).replace(/\r?\n/g, end)}${end}`)).toEqual(expected);
    }
    expect(noticesOf(sample(name))).toContain('starts afresh');
  });

  test.each(READABLE)('%s imports from a post that quotes it, or has it in code tags', (name) => {
    const text = sample(name).replaceAll('\r', '');
    for (const post of [text.replace(/^/gm, '> '), `My search:\n[code]${text}[/code]\nAny ideas?`]) {
      expect(meaning(post)).toEqual(meaning(text));
    }
  });

  test.each([
    ['wls061-lwss-running.wdf', 6],
    ['wls061-quarter-turn.wdf', 2],
    ['wls071j-highlife-dump.txt', 7],
    ['jls-glider.jdf', 20],
    ['jls-parents.jdf', 15],
  ])('%s has the %i solutions that its own program finds', async (name, count) => {
    expect(await listAll(parseSearchText(sample(name)).definition)).toHaveLength(count);
  });

  test.each(Object.entries(REFUSED))('%s is refused by its cause', (name, cause) => {
    expect(() => parseSearchText(sample(name))).toThrow(cause);
  });

  test('convert prints the definition, and the notices apart from it', async () => {
    const { code, stdout, stderr } = await lifesmith(['convert', `${FOLDER}/jls-glider.jdf`, '--to', 'definition']);
    expect(code).toBe(0);
    expect(meaning(stdout)).toEqual(meaning(sample('jls-glider.lifesmith.json')));
    expect(stderr).toContain('starts afresh');
  });

  test.each([
    'x = 3, y = 1\n3o!',
    '#Life 1.06\n0 1\n1 0\n',
    '.*.\n..*\n***',
    '***',
    'xq4_153',
    'some words',
    'Look\n\n3o!',
  ])('%j is not taken for a search', (text) => {
    expect(isSearchText(text)).toBe(false);
    expect(() => parseSearchText(text)).toThrow('not a search');
  });
});

describe('WinLifeSearch', () => {
  const glider = sample('wls061-glider.wdf');

  test('settings missing from the end of the P line are 0', () => {
    expect(meaning('V 102\nP 0 1 2 1\nR B36/S23\n1 4\nE\n')).toMatchObject({ rule: 'B36/S23', cells: { 0: ['of'] } });
  });

  test.each([
    [glider.replace('V 102', 'V 101'), 'version 101'],
    [glider.replace('2 2 2 2 2', '2 2 2 2'), 'line 4: the row has 4 cells'],
    [glider.replace('2 2 2 2 2', '2 2 5 2 2'), 'line 4: a cell is 5'],
    [glider.replace('2 2 2 2 2 \r\n', ''), 'the grid has 19 lines'],
    [glider.replace('B3/', 'B03/'), /line 3.*B0/],
    [sample('wls061-lwss-running.wdf').replace(/E\s*$/, ''), 'cut short'],
    [sample('wls071j-glider-dump.txt').replace('5 5 2', '5 2 5'), 'as on the P line'],
  ])('refusal %#', (text, cause) => expect(() => parseSearchText(text)).toThrow(cause));
});

describe('JavaLifeSearch', () => {
  const mirror = sample('jls-highlife-mirror.jdf');
  const withCorner = (text, ...codes) =>
    codes.reduce((edited, code, at) => edited.replace(`cells{${at},0}={2`, `cells{${at},0}={${code}`), text);
  const corner = (text) => {
    const { cells, width, height } = parseSearchText(text).definition;
    return '.o?xf'[cells[0]] + '.o?xf'[cells[width * height]];
  };

  test.each([
    [[18, 18], 'ff'],
    [[17, 18], 'of'],
    [[6, 33], 'xo'],
  ])('the cells %j become %s', (codes, kinds) => expect(corner(withCorner(mirror, ...codes))).toBe(kinds));

  test('says when frozen cells were also unchecked', () => {
    expect(noticesOf(withCorner(mirror, 22, 22))).toContain('became frozen');
  });

  test.each([
    [withCorner(mirror, 18, 2), 'frozen in only some generations'],
    [withCorner(mirror, 16, 17), 'both on and off'],
    [withCorner(sample('jls-lwss-running.jdf'), 18, 18), 'frozen across a shift'],
    [mirror.replace('tile_vertical=No', 'tile_vertical=Yes'), 'vertical tiling'],
    [mirror.replace('outer_space_unset=No', 'outer_space_unset=Yes'), 'unset cells outside'],
    [mirror.replace('layers_active_constraint=No', 'layers_active_constraint=Yes'), 'active cells'],
    [mirror.replace('rule_birth={No', 'rule_birth={Yes'), 'B0'],
    [mirror.replace('rows=6', 'rows=5'), 'outside the field'],
    [mirror.slice(0, mirror.indexOf('stacks{2}')), 'cut short'],
    [sample('jls-glider.jdf').replace('0_variables_only=No', '0_variables_only=Yes'), 'variables only'],
  ])('refusal %#', (text, cause) => expect(() => parseSearchText(text)).toThrow(cause));
});

describe('rlifesrc', () => {
  test('says what it approximates or leaves out', () => {
    const text = JSON.stringify({ period: 2, max_cell_count: 9, skip_subsymmetry: true, reduce_max: true, hue: 1 });
    expect(meaning(text)).toMatchObject({ width: 16, height: 16, limits: { maxCells: 9 } });
    expect(noticesOf(text)).toMatch(/max_cell_count[^]*skip_subsymmetry[^]*reduce_max[^]*hue/);
  });

  test.each([
    ['{"width":3,"known_cells":[{"coord":[3,0,0],"state":1}]}', 'outside the field'],
    ['{"diagonal_width":1,"known_cells":[{"coord":[3,0,0],"state":1}]}', 'both on and off'],
    ['{"width":3,"height":3,"generations":2}', '"format" is missing'],
    ['width: 5\nheight: 5\n', 'YAML'],
  ])('refuses %s', (text, cause) => expect(() => parseSearchText(text)).toThrow(cause));
});

describe('Logic Life Search', () => {
  test('a name at one position throughout is frozen, and a name used once is blank', () => {
    expect(meaning('a,b\t0 # first\n\n\na, *, 1').cells).toEqual({ 0: ['f?.'], 1: ['f?o'] });
  });

  test.each([
    ['a a\n\n0 1', 'shared variable "a"'],
    ['a 0\n\n* 1\n\na 0', 'shared variable "a"'],
    ['a 0\n\n-a 1', 'negation'],
    ['* 0\n\n1’ 1', 'break the rule'],
    ['* 0\n* 0 1', 'line 2: the row has 3 cells'],
    ['* 0\n* 0\n\n1 1', 'generation 1 has 1 row'],
  ])('refuses %j', (text, cause) => expect(() => parseSearchText(text)).toThrow(cause));
});
