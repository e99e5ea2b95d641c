import fc from 'fast-check';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { featuresOf } from '../../src/lib/engine/features';
import { literalOf } from '../../src/lib/engine/learning/formula';
import { Solver } from '../../src/lib/engine/learning/solver';
import { exactFormula } from '../../src/lib/engine/proof/exact';
import { Representative } from '../../src/lib/engine/proof/representative';
import { secondPlan } from '../../src/lib/engine/results/claim';
import { makeCnf } from '../../src/lib/formats/search/cnf';
import { fromDocument } from '../../src/lib/formats/search/definition';
import { ClauseLines } from '../../src/lib/formats/search/dimacs';
import { Doubter } from '../../src/lib/jobs/checks/doubter';
import { Prover } from '../../src/lib/jobs/checks/prover';
import { prove, secondOpinion } from '../../src/lib/jobs/checks/run';
import { additions, withAdditions } from '../support/additions';
import { jsonLines, lifesmith, scratchFolder } from '../support/cli';
import { faultOfProof, UNFINISHED } from '../support/drat';
import { listAll } from '../support/run-search';
import { define, DOCUMENT, knownSearches, knownSearchesOfVersion2, smallDefinitions } from '../support/searches';

const RUNS = fc.readConfigureGlobal().numRuns;
const textOf = (bytes) => Buffer.from(bytes).toString();
const documentOf = (settings) => JSON.stringify({ format: 'lifesmith-search', version: 1, ...settings });

async function proofOf(definition, plainWork) {
  const prover = new Prover(plainWork);
  const files = { formula: '', proof: '' };
  prover.open(definition);
  const end = await prove(
    prover,
    (file, piece) => (files[file] += textOf(piece)),
    () => true,
  );
  return { end, ...files };
}

const ofVersion2 = fc
  .tuple(smallDefinitions({ maxArea: 9 }), additions(4))
  .map(([first, added]) => withAdditions(first[DOCUMENT], added))
  .filter(Boolean);

describe('a proof', () => {
  test.each([...knownSearches, ...knownSearchesOfVersion2].filter((each) => each.expect.count === 0))(
    'of $name is accepted',
    async ({ definition }) => {
      const { end, formula, proof } = await proofOf(definition, Infinity);
      expect([end, formula, faultOfProof(formula, proof)]).toEqual(['proved', makeCnf(definition), undefined]);
    },
  );

  test('is written just if there is no solution, with any feature, and is accepted', async () => {
    const documents = fc.oneof(
      smallDefinitions().map((each) => JSON.parse(documentOf(each[DOCUMENT]))),
      ofVersion2,
    );
    const isRight = async (document) => {
      const { definition } = fromDocument(document);
      const { end, formula, proof } = await proofOf(definition, Infinity);
      expect(end).toBe((await listAll(definition)).length > 0 ? 'found' : 'proved');
      expect(faultOfProof(formula, proof)).toBe(end === 'proved' ? undefined : UNFINISHED);
    };
    await fc.assert(fc.asyncProperty(documents, isRight), { numRuns: RUNS / 2 });
  });

  test('stays right when the solver forgets and shortens clauses', async () => {
    const definition = define({ width: 4, height: 3, generations: 3 });
    const lines = new ClauseLines();
    const solver = Object.assign(new Solver(exactFormula(definition).formula), { log: lines, clauseLimit: 20 });
    expect(solver.solve()).toBe('impossible');
    const proof = `${textOf(lines.take())}0\n`;
    expect(proof).toMatch(/^d /m);
    expect(faultOfProof(makeCnf(definition), proof)).toBeUndefined();
  });

  test('is rejected with steps left out, and against a box that has a solution', async () => {
    const box = { width: 5, height: 4, generations: 2, limits: { maxCells: 2 } };
    const { formula, proof } = await proofOf(define(box));
    expect(faultOfProof(formula, proof)).toBeUndefined();
    expect(faultOfProof(formula, '0\n')).toBe('line 1 does not follow');
    expect(faultOfProof(makeCnf(define({ ...box, limits: { maxCells: 3 } })), proof)).toMatch('does not follow');
  });
});

describe('the representative in a proof', () => {
  const reducible = smallDefinitions({ maxArea: 8, kinds: '.o' })
    .map((each) => ({ ...each[DOCUMENT], limits: {} }))
    .filter((settings) => new Representative(exactFormula(define(settings))).length > 0);

  // Where there are solutions no step can hide behind a contradiction, so this is the harder test.
  const expectSound = (settings) => {
    const exact = exactFormula(define(settings));
    const before = new Solver(exact.formula).solve();
    const lines = new ClauseLines();
    Array.from(new Representative(exact).derive(lines));
    expect(faultOfProof(makeCnf(define(settings)), textOf(lines.take()))).toBe(UNFINISHED);
    expect(new Solver(exact.formula).solve()).toBe(before);
  };

  test('is derived by valid steps', () => fc.assert(fc.property(reducible, expectSound), { numRuns: RUNS / 5 }));

  test.each([
    { width: 3, height: 3, generations: 2 },
    { rule: 'B2/S', width: 2, height: 2, generations: 6 },
    { rule: 'B2/S', width: 5, height: 4, generations: 4, symmetry: 'D4+' },
    { rule: 'B2/S', width: 4, height: 4, generations: 1, motion: { dx: -1 } },
    { rule: 'B2/S', width: 5, height: 4, generations: 2, motion: { dx: -2 }, symmetry: 'D2-' },
    { width: 3, height: 3, generations: 2, motion: { dx: -1, dy: 0, transform: 'F\\' } },
  ])('is derived by valid steps for %j', expectSound);

  test('takes up the solver’s refutation', async () => {
    const { end, formula, proof } = await proofOf(define({ width: 5, height: 4, generations: 3, symmetry: 'D2-' }), 0);
    expect([end, faultOfProof(formula, proof)]).toEqual(['proved', undefined]);
  });
});

test('literals are spelled whole at every length', () => {
  const lines = new ClauseLines();
  lines.add([2, 10, 11, 100_001].map((variable) => literalOf(variable, variable % 2 === 0)));
  lines.delete([literalOf(3)], literalOf(4, false));
  lines.add([]);
  expect(textOf(lines.take())).toBe('1 9 -10 -100000 0\nd 2 -3 0\n0\n');
});

describe('a second opinion', () => {
  const ask = (definition, first, workers) =>
    secondOpinion(
      Array.from({ length: workers }, () => new Doubter()),
      definition,
      secondPlan(definition, first),
      () => true,
    );

  test('agrees just if there is no solution', () =>
    fc.assert(
      fc.asyncProperty(smallDefinitions(), fc.constantFrom('cell', 'line', 'learning'), async (definition, first) => {
        expect(secondPlan(definition, first).engine, String(featuresOf(definition))).not.toBe(first);
        if ((await listAll(definition)).length === 0) expect(await ask(definition, first, 2)).toBe(true);
        else await expect(ask(definition, first, 2)).rejects.toThrow('contradicts the search');
      }),
      { numRuns: Math.ceil(RUNS / 3) },
    ));

  test('on several workers finds a solution that lies late in the search', async () => {
    const turtle = define({ width: 13, height: 12, generations: 3, motion: { dx: -1 }, symmetry: 'D2-' });
    await expect(ask(turtle, 'line', 3)).rejects.toThrow('the cell engine finds');
  });

  test('remembers no dead end', () => {
    const definition = define({ width: 12, height: 5, generations: 3, motion: { dx: -1 } });
    for (const first of ['cell', 'line']) {
      const doubter = new Doubter();
      doubter.open(definition, secondPlan(definition, first));
      doubter.search([new Int32Array(0)], false);
      expect([doubter.walk.engine.work > 0, doubter.walk.engine.deadEnds.spared]).toEqual([true, 0]);
    }
  });
});

describe('search --proof', () => {
  const NONE = documentOf({ width: 5, height: 4, generations: 3, symmetry: 'C2' });
  const run = async (input, ...flags) => {
    const { code, stdout, stderr } = await lifesmith(['search', '-', '--json', '--workers', '1', ...flags], input);
    return { code, stderr, lines: jsonLines(stdout), summary: jsonLines(stdout).at(-1) };
  };
  const filesIn = (folder) => ['problem.cnf', 'proof.drat'].map((name) => readFileSync(join(folder, name), 'utf8'));
  const cnfOf = async (input) => (await lifesmith(['convert', '-', '--to', 'cnf'], input)).stdout;

  test.each(['auto', 'learning'])('writes the formula and its refutation, with the engine %s', async (engine) => {
    const folder = join(scratchFolder(), 'new', 'proof');
    const { summary } = await run(NONE, '--proof', folder, '--engine', engine, '--second-opinion');
    expect(summary).toMatchObject({ status: 'exhausted', solutions: 0, checks: { proof: true } });
    expect(summary.checks.secondOpinion).not.toBe(summary.engine);
    expect(summary.verdict).toMatch(/DRAT proof, which covers the formula.*own encoding.*second opinion/);
    expect(readdirSync(folder)).toEqual(['problem.cnf', 'proof.drat']);
    expect(filesIn(folder)[0]).toBe(await cnfOf(NONE));
    expect(faultOfProof(...filesIn(folder))).toBeUndefined();
  });

  test.each(['auto', 'learning'])('prints a solution and leaves an earlier proof alone, with %s', async (engine) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'proof.drat'), 'earlier');
    const { lines, summary } = await run(
      documentOf({ width: 3, height: 3, generations: 2 }),
      '--proof',
      folder,
      '--engine',
      engine,
    );
    expect([lines[0].type, summary.checks]).toEqual(['solution', undefined]);
    expect(summary.notices.join()).toContain('of an earlier run');
    expect(readdirSync(folder)).toEqual(['proof.drat']);
  });

  test.each([
    ['population', { limits: { maxCells: 2 } }],
    ['rotor', { version: 2, counts: [{ of: 'changes', max: 1 }] }],
  ])('proves the least %s with the bound lowered by one', async (objective, lowered) => {
    const [folder, box] = [scratchFolder(), { width: 4, height: 4, generations: 2 }];
    const { summary } = await run(documentOf(box), '--minimize-by', objective, '--proof', folder);
    expect(summary.checks).toEqual({ proof: true });
    expect(filesIn(folder)[0]).toBe(await cnfOf(documentOf({ ...box, ...lowered })));
    expect(faultOfProof(...filesIn(folder))).toBeUndefined();
  });

  test('leaves nothing behind at the time limit', async () => {
    const folder = scratchFolder();
    const hard = documentOf({ width: 9, height: 9, generations: 19 });
    const { code, summary } = await run(hard, '--proof', folder, '--engine', 'learning', '--time-limit', '1');
    expect([code, summary.reason, summary.checks, readdirSync(folder)]).toEqual([0, 'time-limit', undefined, []]);
  });

  test.each([
    [{ cells: { 0: ['x??'] } }, ['--proof'], 'unchecked'],
    [{}, ['--minimize-by', 'box', '--proof'], 'bounding box'],
    [{ version: 2, rule: { min: 'B3/S23', max: 'B36/S23' } }, ['--second-opinion', '--proof'], 'only one engine'],
  ])('refuses %j with %j before it searches', async (settings, flags, cause) => {
    const folder = join(scratchFolder(), 'proof');
    const { code, lines, stderr } = await run(
      documentOf({ width: 3, height: 1, generations: 1, ...settings }),
      ...flags,
      folder,
    );
    expect([code, lines, existsSync(folder)]).toEqual([2, [], false]);
    expect(stderr).toContain(cause);
  });

  test('without a check, a none says that it has had none', async () => {
    expect((await run(NONE)).summary.verdict).toContain('no proof and no second opinion');
  });
});
