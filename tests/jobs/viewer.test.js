import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromViewDocument } from '../../src/lib/formats/patterns/view-document';
import { areaOf } from '../../src/lib/hashlife/tree';
import { ViewerJob } from '../../src/lib/jobs/viewer';
import { LIBRARY } from '../../src/lib/ui/view/library';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
const cell = (x, y) => ({ x: BigInt(x), y: BigInt(y) });

async function viewerOf(text, memoryMib = 64) {
  const viewer = new ViewerJob();
  await viewer.open(new Blob([text]), memoryMib);
  return viewer;
}

function runTo(viewer, generation) {
  viewer.rewindFor(generation);
  while (!viewer.runTo(generation));
  return viewer.figures();
}

test('a file that fails leaves the pattern as it was', async () => {
  const viewer = await viewerOf(GLIDER);
  await expect(viewer.open(new Blob(['x = 1, y = 1\n3o$q!']), 64)).rejects.toThrow(/"q"/);
  expect(viewer.text()).toBe(GLIDER);
});

test('a stroke draws or erases by its first cell, and is undone as one', async () => {
  const viewer = await viewerOf(GLIDER);
  viewer.draw([cell(0, 2)], 'toggle');
  viewer.draw([cell(1, 2), cell(9, 9)], 'continue');
  expect(viewer.figures().population).toBe(3n);
  viewer.draw([cell(2n ** 90n, 0)], 'toggle');
  expect(viewer.figures().extent.width).toBe(2n ** 90n);
  viewer.travel('undo');
  viewer.travel('undo');
  expect([viewer.text(), viewer.figures().canUndo]).toEqual([GLIDER, false]);
  viewer.travel('redo');
  expect(viewer.figures().population).toBe(3n);
});

test('the start, the undo history and a change of ceiling outlast collections', async () => {
  const viewer = await viewerOf('bo$3bo$2o2b3o!', 0.1);
  const before = viewer.text();
  viewer.setRule('B3/S23');
  expect(runTo(viewer, 5206n).population).toBe(633n);
  viewer.travel('undo');
  viewer.travel('redo');
  expect(viewer.figures().population).toBe(633n);
  viewer.setMemory(1);
  expect(viewer.figures().population).toBe(633n);
  expect(runTo(viewer, 100n).population).toBe(76n);
  viewer.travel('reset');
  expect(viewer.text()).toBe(before);
});

test('a selection is copied, turned, pasted and cleared', async () => {
  const viewer = await viewerOf(GLIDER);
  const bottomRow = areaOf({ x: 0, y: 2, width: 5, height: 1 });
  viewer.pickUp(viewer.text(bottomRow));
  expect(viewer.turnClip('R90').area).toEqual(areaOf({ x: 0, y: 0, width: 1, height: 3 }));
  viewer.putDown(cell(5, 0));
  viewer.clear(bottomRow, 'outside');
  expect(viewer.text()).toContain('\no3bo$bo2bo$4bo!');
});

test('a bounded grid drops what is drawn outside it, and is refused if cells would be lost', async () => {
  const viewer = await viewerOf(GLIDER);
  expect(() => viewer.setRule('B3/S23:T2,2')).toThrow(/too large for the grid/);
  viewer.setRule('B3/S23:P8,8');
  viewer.draw([cell(3, 3), cell(4, 3)], 'toggle');
  expect(viewer.figures().population).toBe(6n);
});

test.each([0, 1, 3, 4, 7, 100])('a picture at level %i marks just the squares that hold a cell', async (level) => {
  const viewer = await viewerOf('x = 0, y = 0\n!');
  const side = 2n ** BigInt(level);
  viewer.draw([cell(-3n * side, 1n - side), cell(5n * side - 1n, 2n * side)], 'toggle');
  const { cells, width, area } = viewer.picture(
    { x: -4n * side, y: 1n - 2n * side, width: 10n * side, height: 5n * side },
    level,
  );
  const marked = [...cells.keys()].filter((i) => cells[i] > 0).map((i) => [i % width, Math.floor(i / width)]);
  expect([area.x, marked]).toEqual([
    -4n * side,
    [
      [1, 1],
      [8, 3],
    ],
  ]);
});

test('fuller squares are darker, also when the whole pattern is smaller than a pixel', async () => {
  const viewer = await viewerOf('#CXRLE Pos=0,1\nx = 0, y = 0\n8o8bo$8o$8o$8o!');
  const { cells } = viewer.picture(areaOf({ x: 0, y: 1, width: 24, height: 8 }), 3);
  expect([cells[0] > cells[2], cells[1], cells[2] > 0]).toEqual([true, 0, true]);
  const far = viewer.picture({ x: -(2n ** 62n), y: -(2n ** 62n), width: 2n ** 63n, height: 2n ** 63n }, 60);
  expect(far.cells.filter(Boolean)).toHaveLength(1);
});

test('a paste comes round the edge of a torus, and says what a wall cuts off', async () => {
  const paste = { do: 'paste', text: '3o!', turns: [], at: cell(2, 0) };
  const torus = await viewerOf('x = 0, y = 0, rule = B3/S23:T6,6\n!');
  expect([torus.apply(paste), torus.text()]).toEqual([undefined, expect.stringContaining('\n2o3bo!')]);
  const walled = await viewerOf('x = 0, y = 0, rule = B3/S23:P6,6\n!');
  expect([walled.apply(paste), walled.figures().population]).toEqual([expect.stringMatching(/left out/), 1n]);
});

test('a saved view of version 1 comes back at its generation, with its start', async () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/view-v1.json', 'utf8'));
  const { start, now } = fromViewDocument({ ...saved, start: new Blob([saved.start]), now: new Blob([saved.now]) });
  const viewer = new ViewerJob();
  await viewer.open(start, 64, now);
  const snapshot = viewer.snapshot();
  expect([await snapshot.start.text(), await snapshot.now.text()]).toEqual([saved.start, saved.now]);
  expect(snapshot.thumbnail).toEqual(['.o.', '..o', 'ooo']);
});

describe('the examples are what they are said to be', () => {
  test.each([...LIBRARY.Spaceships, ...LIBRARY.Oscillators])('$name', ({ text, about }) => {
    expect(new ViewerJob().identify(text).period).toBe(Number(/(?:c\/|Period )(\d+)/.exec(about)[1]));
  });

  test.each(LIBRARY['Long lives'])('$name', async ({ text, about }) => {
    const viewer = await viewerOf(text);
    const end = BigInt(/generation (\d+)/.exec(about)[1]);
    const [before, then, later] = [end - 1n, end, end + 6000n].map(
      (generation) => runTo(viewer, generation).population,
    );
    expect([before === later, then === later]).toEqual([false, true]);
  });

  test.each(LIBRARY['Endless growth'])('$name', async ({ text }) => {
    expect(runTo(await viewerOf(text), 12n * (2n ** 14n - 1n)).population).toBeGreaterThan(10_000n);
  });
});
