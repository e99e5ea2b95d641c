import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { KIND_CHARACTERS, toDocument } from '../../src/lib/formats/search/definition';
import { isSearchText, parseSearchText } from '../../src/lib/formats/search/text';
import { lifesmith } from '../support/cli';
import { listAll } from '../support/run-search';

const FOLDER = 'tests/cases/imports';
const sample = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const meaning = async (text) => toDocument((await parseSearchText(text)).definition);
const noticesOf = async (text) => (await parseSearchText(text)).notices.join('\n');
const expectRefusal = (text, cause) => expect(parseSearchText(text)).rejects.toThrow(cause);
const solutionsOf = async (text) =>
  (await listAll((await parseSearchText(text)).definition)).map((generations) => generations.split('|')[0]);
const expectedName = (name) => name.replace(/\.\w+$/, '.lifesmith.json');

const REFUSED = {
  'wls061-cut-short.wdf': 'ends inside the grid',
  'rlifesrc-generations-rule.json': 'more than two states',
};
const SAMPLES = readdirSync(FOLDER).filter((name) => !name.endsWith('.lifesmith.json'));
const READABLE = SAMPLES.filter((name) => existsSync(`${FOLDER}/${expectedName(name)}`));

describe('the samples', () => {
  test('are all there', () => expect(READABLE).toHaveLength(19));

  test.each(READABLE)('%s imports with its meaning, whatever its line ends', async (name) => {
    const expected = await meaning(sample(expectedName(name)));
    for (const end of ['\n', '\r\n', '\r', ' \n']) {
      expect(await meaning(`${end}${sample(name).replace(/\r?\n/g, end)}${end}`)).toEqual(expected);
    }
    expect(await noticesOf(sample(name))).toContain('starts afresh');
  });

  test.each(READABLE)('%s imports from a post that quotes it, or has it in code tags', async (name) => {
    const text = sample(name).replaceAll('\r', '');
    for (const post of [text.replace(/^/gm, '> '), `My search:\n[code]${text}[/code]\nAny ideas?`]) {
      expect(await meaning(post)).toEqual(await meaning(text));
    }
  });

  test.each([
    ['wls061-lwss-running.wdf', 6],
    ['wls061-quarter-turn.wdf', 2],
    ['wls071j-highlife-dump.txt', 7],
    ['jls-glider.jdf', 20],
    ['jls-parents.jdf', 15],
  ])('%s has the %i solutions that its own program finds', async (name, count) => {
    expect(await solutionsOf(sample(name))).toHaveLength(count);
  });

  test.each(Object.entries(REFUSED))('%s is refused by its cause', (name, cause) => {
    return expectRefusal(sample(name), cause);
  });

  test('convert prints the definition, and the notices apart from it', async () => {
    const { code, stdout, stderr } = await lifesmith(['convert', `${FOLDER}/jls-glider.jdf`, '--to', 'definition']);
    expect(code).toBe(0);
    expect(await meaning(stdout)).toEqual(await meaning(sample('jls-glider.lifesmith.json')));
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
    'period: 2\nx = 3, y = 1\n3o!',
  ])('%j is not taken for a search', (text) => {
    expect(isSearchText(text)).toBe(false);
    return expectRefusal(text, 'not a search');
  });
});

describe('WinLifeSearch', () => {
  const glider = sample('wls061-glider.wdf');

  test('settings missing from the end of the P line are 0', async () => {
    expect(await meaning('V 102\nP 0 1 2 1\nR B36/S23\n1 4\nE\n')).toMatchObject({
      rule: 'B36/S23',
      cells: { 0: ['of'] },
    });
  });

  test.each([
    [glider.replace('V 102', 'V 101'), 'version 101'],
    [glider.replace('2 2 2 2 2', '2 2 2 2'), 'line 4: the row has 4 cells'],
    [glider.replace('2 2 2 2 2', '2 2 5 2 2'), 'line 4: a cell is 5'],
    [glider.replace('2 2 2 2 2 \r\n', ''), 'the grid has 19 lines'],
    [glider.replace('P 0 5 5 4 -1 -1 0', 'P 0 5 5 4 -1 -1 1'), /line 2: .*value 7 of the P line is not understood/],
    [glider.replace(/^P.*/m, '$& 0 3'), 'value 45 of the P line is not understood'],
    [sample('wls061-lwss-running.wdf').replace(/E\s*$/, ''), 'cut short'],
    [sample('wls071j-glider-dump.txt').replace('5 5 2', '5 2 5'), 'as on the P line'],
  ])('refusal %#', expectRefusal);
});

describe('JavaLifeSearch', () => {
  const mirror = sample('jls-highlife-mirror.jdf');
  const withCorner = (text, ...codes) =>
    codes.reduce((edited, code, at) => edited.replace(`cells{${at},0}={2`, `cells{${at},0}={${code}`), text);
  const withKeys = (text, values) =>
    Object.entries(values).reduce(
      (edited, [key, value]) => edited.replace(new RegExp(`^${key}=.*`, 'm'), `${key}=${value}`),
      text,
    );

  test.each([
    [[18, 18], 'ff'],
    [[17, 18], 'of'],
    [[6, 33], 'xo'],
    [[10, 26], 'uu'],
    [[8, 9], '01'],
  ])('the cells %j become %s', async (codes, kinds) => {
    const { cells, width, height } = (await parseSearchText(withCorner(mirror, ...codes))).definition;
    expect(KIND_CHARACTERS[cells[0]] + KIND_CHARACTERS[cells[width * height]]).toBe(kinds);
  });

  test('cells that are frozen and unchecked stay unchecked, with period 1', async () => {
    const { cells, periods } = await meaning(withCorner(mirror, 22, 22));
    expect([cells['*'][0][0], periods[0][0]]).toEqual(['x', '1']);
  });

  test('the samples that need version 2 keep their meaning', async () => {
    expect(await meaning(sample('jls-wick-tiled.jdf'))).toMatchObject({
      version: 2,
      tiling: { x: { shift: 0, delay: 0 } },
    });
    expect((await meaning(sample('jls-unset-edge.jdf'))).cells).toEqual({ '*': Array(5).fill('?????u') });
    expect((await meaning(sample('jls-period2-region.jdf'))).periods.join()).toContain('2');
    expect(await solutionsOf(sample('jls-wick-tiled.jdf'))).toHaveLength(184);
  });

  test('an unset outer space is a rim of hidden cells, on the sides that are not tiled', async () => {
    const text = withKeys(sample('jls-wick-tiled.jdf'), { outer_space_unset: 'Yes', tile_temporal_shift_down: 1 });
    expect((await meaning(text)).cells['*']).toEqual(['uuuu', 'uuuu', ...Array(6).fill('????'), 'uuuu', 'uuuu']);
    expect(await noticesOf(text)).toContain('column 0, row 2');
  });

  test('a limit of 0 is no limit, and none counts unchecked cells', async () => {
    const limited = (most) => withKeys(mirror, { limit_generation_0: 'Yes', limit_generation_0_cells: most });
    expect((await meaning(limited(0))).limits).toBeUndefined();
    const { counts, width } = await meaning(withCorner(limited(4), 6));
    expect(counts).toEqual([
      {
        of: 'on',
        in: [
          [1, 0, width - 1, 1],
          [0, 1, width, 5],
        ],
        max: 4,
      },
    ]);
  });

  test.each([
    [withCorner(mirror, 16, 17), 'both on and off'],
    [withCorner(mirror, 14), '14 is not a state'],
    [
      withKeys(withCorner(mirror, 6), { layers_live_constraint: 'Yes' }),
      /different generations.*layers_live_constraint/,
    ],
    [
      mirror.replace('sort_reverse', 'outer_space_on=Yes\nsort_reverse'),
      /line \d+: .*"outer_space_on" is not understood/,
    ],
    [`${mirror}\n[Constraints]\nheat=4`, 'the section [Constraints] is not understood'],
    [mirror.replace('rows=6', 'rows=5'), 'outside the field'],
    [mirror.slice(0, mirror.indexOf('stacks{2}')), 'cut short'],
  ])('refusal %#', expectRefusal);
});

describe('rlifesrc', () => {
  test('says what it approximates or leaves out', async () => {
    const text = JSON.stringify({
      period: 2,
      max_cell_count: 9,
      skip_subsymmetry: true,
      reduce_max: true,
      comment: 'a',
    });
    expect(await meaning(text)).toMatchObject({ width: 16, height: 16, limits: { maxCells: 9 } });
    expect(await noticesOf(text)).toMatch(/max_cell_count[^]*skip_subsymmetry[^]*reduce_max[^]*comment/);
  });

  test('where it keeps shorter periods it still drops still lifes', async () => {
    const box = { width: 4, height: 4, period: 4 };
    const periodTwo = await solutionsOf(JSON.stringify({ ...box, period: 2 }));
    const stillLifes = await solutionsOf(JSON.stringify({ ...box, period: 1 }));
    expect(periodTwo.length).toBeGreaterThan(0);
    for (const keeping of [{ skip_subperiod: false }, { skip_level: 'SkipStable' }]) {
      expect(await solutionsOf(JSON.stringify({ ...box, ...keeping }))).toEqual(periodTwo);
    }
    expect(await solutionsOf(JSON.stringify({ ...box, skip_level: 'SkipTrivial' }))).toEqual(
      [...periodTwo, ...stillLifes].sort(),
    );
  });

  test('with B0, outside the band is the flashing background', async () => {
    const { cells } = await meaning('{"width":2,"height":2,"period":2,"rule_string":"B02/S1","diagonal_width":1}');
    expect(cells).toEqual({ 0: ['?.', '.?'], 1: ['?o', 'o?'] });
  });

  test.each([
    'width = 4\r\nheight = 3\r\nrule_string = "23/36"\r\nknown_cells = [{ coord = [1, 0, 0], state = 1 }]',
    '# mine: a test\nwidth=4\rheight=3\rrule_string="23/36"\r[[known_cells]]\rcoord=[1,0,0]\rstate=1',
    '[code]\nwidth: 4 # wide\nheight: 3\nrule_string: 23/36\nknown_cells:\n\u00a0 - coord: [1, 0, 0]\n    state: 1\n[/code]',
  ])('%j is the same as its JSON', async (text) => {
    expect(await meaning(text)).toMatchObject({
      width: 4,
      height: 3,
      rule: 'B36/S23',
      cells: { 0: ['?o??', '????', '????'] },
    });
  });

  test.each([
    ['{"width":3,"known_cells":[{"coord":[3,0,0],"state":1}]}', 'outside the field'],
    ['{"diagonal_width":1,"known_cells":[{"coord":[3,0,0],"state":1}]}', 'both on and off'],
    ['{"width":3,"height":3,"generations":2}', '"format" is missing'],
    ['{"width":3,"rule":"B36/S23"}', 'the key "rule" is not understood'],
    ['{"config":{"width":3},"bounded":true}', 'the key "bounded" is not understood'],
    ['{"known_cells":[{"coord":[0,0,0],"state":1,"until":2}]}', 'unknown key'],
    ['width = 5\nheigth = 5\n', 'the key "heigth" is not understood'],
    ['width = 5\nsymmetry = D2-\n', 'line 2: not valid TOML'],
    ['width: 5\nwidth: 6\n', 'line 2: not valid YAML: duplicated'],
    [`width: ${'['.repeat(100_000)}`, 'not valid YAML'],
  ])('refusal %#', expectRefusal);
});

describe('factoriosrc', () => {
  const config = {
    rule_str: 'B36/S23',
    width: 2,
    height: 2,
    period: 1,
    known_cells: [{ x: 1, y: 0, t: 0, state: '1' }],
  };

  test('a configuration is read bare, in a world and in a save', async () => {
    const save = { world: { config, stack: [] }, step: 1, increase_world_size: true };
    for (const document of [config, save.world, save]) {
      expect(await meaning(JSON.stringify(document))).toMatchObject({ rule: 'B36/S23', cells: { 0: ['?o', '??'] } });
    }
    expect(await noticesOf(JSON.stringify(save))).toContain('increase_world_size');
  });

  test.each([
    [{ ...config, rule_str: 'R3,C2,S2,B3,N+' }, 'only range 1'],
    [{ ...config, rule_str: undefined, transformation: 'R0' }, '"rule_str" is missing'],
    [{ ...config, rule_string: 'B3/S23' }, 'factoriosrc, the key "rule_string" is not understood'],
  ])('refusal %#', (document, cause) => expectRefusal(JSON.stringify(document), cause));
});

describe('Logic Life Search', () => {
  test('a name at one position throughout is frozen, and a name used once is blank', async () => {
    expect((await meaning('a,b\t0 # first\n\n\na, *, 1')).cells).toEqual({ 0: ['f?.'], 1: ['f?o'] });
  });

  test.each([
    ['a b 0\n\n* * *\n\n0 a b', { generations: 2, motion: { dx: 1, dy: 0, transform: 'Id' }, subperiods: true }],
    ['a -b 0\n\n-b a 0', { generations: 1, motion: { dx: -1, dy: 0, transform: 'R180' } }],
    ['a * 0\n\na * 0', { generations: 2, parentsOnly: true }],
    ['a b 0\n\na -b 0', { parentsOnly: true, ties: [{ same: [[1, 0, 0]], opposite: [[1, 0, 1]] }] }],
    ["a b 0\n\n0' a b", { parentsOnly: true, width: 5 }],
  ])('%j is a cycle only if its last generation repeats its first', async (text, expected) => {
    expect(await meaning(text)).toMatchObject(expected);
  });

  test.each([
    ['* 0\n* 0 1', 'line 2: the row has 3 cells'],
    ['* 0\n* 0\n\n1 1', 'generation 1 has 1 row'],
    ['* 0\n* 0\n* a+b', 'line 3: "a+b" is not'],
  ])('refuses %j', expectRefusal);
});

const casesIn = (folder) =>
  Object.entries(JSON.parse(readFileSync(`tests/cases/${folder}/expected.json`, 'utf8'))).map(([name, expected]) => [
    name,
    `tests/cases/${folder}/${name}`,
    expected,
  ]);

test.each([...casesIn('peers'), ...casesIn('wild-searches')])(
  '%s has its known solutions',
  async (_, path, { solutions, digest }) => {
    const found = await solutionsOf(readFileSync(path, 'utf8'));
    if (!digest) return expect(found).toHaveLength(solutions);
    const firsts = [...new Set(found)];
    expect(firsts).toHaveLength(solutions);
    expect(createHash('sha256').update(firsts.sort().join('\n')).digest('hex')).toBe(digest);
  },
);
