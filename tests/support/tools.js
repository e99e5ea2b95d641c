/**
 * The tools as the lifecycle's test sees them. A piece of work stands for a number of three bits, which each tool
 * keeps in a part of its real document. `flip` makes the edit that changes one bit, and `run` computes a result.
 */
import { STARTER } from '../../src/lib/arcade/games/starter';
import { blankDefinition, OFF } from '../../src/lib/engine/definition';
import { DEFAULT_FUZZY } from '../../src/lib/fill/fuzzy-settings';
import { DEFAULT_LOOK } from '../../src/lib/fill/look';
import { DEFAULT_MASK_OPTIONS } from '../../src/lib/fill/mask';
import { toFillDocument } from '../../src/lib/formats/fill/document';
import { readGameFile } from '../../src/lib/formats/game';
import { readSearchFile } from '../../src/lib/formats/search/file';
import { fromShipDocument } from '../../src/lib/formats/ships/settings';
import { emptyPattern } from '../../src/lib/life/pattern';
import { parseRule } from '../../src/lib/life/rule';
import { Session as Player } from '../../src/lib/ui/arcade/session.svelte';
import { ArcadeWorkspace } from '../../src/lib/ui/arcade/workspace';
import { FillWorkspace } from '../../src/lib/ui/fill/workspace';
import { SearchWorkspace } from '../../src/lib/ui/search/workspace.svelte';
import { ShipWorkspace } from '../../src/lib/ui/ships/workspace.svelte';
import { SurveyWorkspace } from '../../src/lib/ui/survey/workspace';
import { ViewWorkspace } from '../../src/lib/ui/view/workspace';
import { nextTurn } from './tabs.js';

export const BITS = [0, 1, 2];
const numberOf = (isSet) => BITS.reduce((sum, bit) => sum + (isSet(bit) ? 1 << bit : 0), 0);
const isSet = (number, bit) => (number >> bit) & 1;

async function runToEnd(session) {
  await session.start();
  while (session.phase !== 'finished') await nextTurn();
}

function definitionOf(number) {
  const definition = blankDefinition({ width: 4, height: 3, generations: 1 });
  for (const bit of BITS) if (isSet(number, bit)) definition.cells[bit] = OFF;
  return definition;
}

const search = {
  workspace: () => new SearchWorkspace(),
  open: (workspace, number) => workspace.create(definitionOf(number)),
  openFile: async (workspace, file) => workspace.openRead(await readSearchFile(file)),
  flip: (workspace, bit, number) => workspace.change({ definition: definitionOf(number ^ (1 << bit)) }),
  read: ({ current }) => numberOf((bit) => current.definition.cells[bit] === OFF),
  run: ({ current }) => runToEnd(current),
  async result({ current }) {
    const solutions = Array.from({ length: current.stored }, (_, index) => current.solutions.read(index));
    return [current.summary, ...(await Promise.all(solutions))].join(' ');
  },
};

const ruleOf = (number) => `B3/S23${BITS.map((bit) => (isSet(number, bit) ? 6 + bit : '')).join('')}`;
const SHIPS = { format: 'lifesmith-ships', version: 1, velocity: 'c/2', symmetry: 'odd', maxWidth: 3 };

const ships = {
  workspace: () => new ShipWorkspace(),
  open: (workspace, number) => workspace.create(fromShipDocument({ ...SHIPS, rule: ruleOf(number) })),
  openFile: (workspace, file) => workspace.openFile(file),
  flip: (workspace, bit, number) => workspace.change({ rule: parseRule(ruleOf(number ^ (1 << bit))) }),
  read: ({ current }) => numberOf((bit) => current.settings.rule.name.includes(6 + bit)),
  run: ({ current }) => runToEnd(current),
  result: ({ current }) => `${current.summary} ${current.figures.nodes}`,
};

const axesOf = (number) => [{ keys: ['rule'], values: [ruleOf(number)] }];
const BOX = { format: 'lifesmith-search', version: 1, width: 2, height: 2, generations: 1 };

const survey = {
  workspace: () => new SurveyWorkspace(),
  open: (workspace, number) => workspace.create({ search: BOX, axes: axesOf(number) }),
  openFile: (workspace, file) => workspace.openFile(file),
  flip: (workspace, bit, number) => workspace.change({ search: BOX, axes: axesOf(number ^ (1 << bit)) }),
  read: ({ current }) => numberOf((bit) => String(current.survey.axes[0].values[0]).includes(`${6 + bit}`, 3)),
  run: ({ current }) => runToEnd(current),
  result: ({ current }) => `${current.summary} ${current.table.at(0).rle}`,
};

function maskOf(number) {
  const mask = emptyPattern(3, 1);
  return { ...mask, cells: mask.cells.map((_, bit) => isSet(number, bit)) };
}
const FILLING = {
  source: { kind: 'shape', shape: 'square' },
  options: DEFAULT_MASK_OPTIONS,
  look: DEFAULT_LOOK,
  method: 'fuzzy',
  fuzzy: DEFAULT_FUZZY,
  filling: emptyPattern(3, 1),
};

const fill = {
  workspace: () => new FillWorkspace(),
  open: (workspace, number) => workspace.openDocument(toFillDocument({ ...FILLING, mask: maskOf(number) })),
  openFile: async (workspace, file) => workspace.openDocument(JSON.parse(await file.text())),
  flip: ({ current }, bit, number) => current.touchUp(maskOf(number ^ (1 << bit))),
  read: ({ current }) => numberOf((bit) => current.mask.cells[bit]),
};

const rleOf = (number) => `#CXRLE Pos=0,0\nx = 3, y = 2\n${BITS.map((bit) => 'bo'[isSet(number, bit)]).join('')}$o!`;

const view = {
  workspace: () => new ViewWorkspace(),
  open: (workspace, number) => workspace.openFile(new Blob([rleOf(number)]), 'Row'),
  openFile: (workspace, file) => workspace.openFile(file, 'File'),
  flip: ({ current }, bit) => current.edit({ do: 'draw', cells: [{ x: BigInt(bit), y: 0n }], stroke: 'toggle' }),
  async read({ current }) {
    const texts = await Promise.all(
      BITS.map((x) => current.worker.text({ x: BigInt(x), y: 0n, width: 1n, height: 1n })),
    );
    return numberOf((bit) => texts[bit].includes('o!'));
  },
};

const arcade = {
  workspace: () => new ArcadeWorkspace(new Player()),
  open: (workspace, seed) => workspace.openGame({ ...STARTER, seed }),
  openFile: async (workspace, file) => workspace.openGame(await readGameFile(file)),
  flip: ({ player }, bit, number) => player.edit({ seed: number ^ (1 << bit) }),
  read: ({ player }) => player.game.seed,
};

export const TOOLS = { search, ships, survey, fill, view, arcade };
