/** A search and a ship search that take many slices, with what one worker on the command line finds in one go. */
import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { button, downloadOf, status } from './page.js';
import { openFile, solutionsOf, STILL_LIFES } from './search-page.js';

const SHIPS = { format: 'lifesmith-ships', version: 1, velocity: 'c/4', symmetry: 'even', maxWidth: 16 };
const SHIP_COUNT = 2;

function linesOf(args) {
  const command = ['dist/lifesmith.js', ...args, '--all', '--json', '--workers', '1'];
  const output = execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const lines = output.trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

let stillLifes;
export const allStillLifes = () => (stillLifes ??= solutionsOf(JSON.stringify(STILL_LIFES.definition)));

/** Where tables do the work, the tree is the same whatever the workers and the stops, so its size is an answer too. */
function searchShips(...flags) {
  const { velocity, symmetry, maxWidth } = SHIPS;
  const lines = linesOf(['ships', velocity, '--symmetry', symmetry, '--max-width', String(maxWidth), ...flags]);
  const { status, nodes } = lines.at(-1);
  const ships = lines.filter(({ type }) => type === 'ship').map(({ rle }) => rle);
  return { status, nodes, ships: ships.sort() };
}

let ships;
export const allShips = () => (ships ??= searchShips());

/** What the command line makes of a ship search's file. */
export function shipsOf(save) {
  const path = test.info().outputPath('ships.lifesmith');
  writeFileSync(path, save);
  return searchShips('--checkpoint', path);
}

export const savedShips = async (page) => shipsOf(await downloadOf(page, button(page, 'Checkpoint')));

export async function openShips(page) {
  await page.goto('/ships/');
  await expect(status(page)).toHaveText('Ready');
  await openFile(page, SHIPS, 'ships.json');
  await expect(page.getByLabel('Maximum width')).toHaveValue(String(SHIPS.maxWidth));
}

export const shipsFinished = (page) => expect(status(page)).toContainText(`Finished, ${SHIP_COUNT} ships`);
