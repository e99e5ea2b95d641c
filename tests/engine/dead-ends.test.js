import { expect, test } from 'vitest';
import { DeadEnds, NOT_DEAD } from '../../src/lib/engine/backtracking/dead-ends';
import { firstEntries } from '../../src/lib/engine/backtracking/entries';
import { SharedDeadEnds } from '../../src/lib/engine/backtracking/shared-dead-ends';

function keyed(memory, number) {
  const length = 1 + (number % 3);
  memory.key.fill(Math.floor(number / 3), 0, length);
  return length;
}

test('every key keeps its own lowest number as the memory grows', () => {
  const memory = new DeadEnds(3);
  const numbers = [...Array(20_000).keys()];
  for (const offset of [5, 0, 9]) for (const each of numbers) memory.add(keyed(memory, each), each + offset, 1);
  expect(numbers.map((each) => memory.find(keyed(memory, each)))).toEqual(numbers);
  expect(memory.find(keyed(memory, 20_000))).toBe(NOT_DEAD);
});

test('a full memory forgets what saves little work, and never answers for another key', () => {
  const memory = new DeadEnds(3, 5000);
  const numbers = [...Array(20_000).keys()];
  for (const each of numbers) memory.add(keyed(memory, each), each, each % 100 === 0 ? 1e6 : 10);
  const known = numbers.filter((each) => memory.find(keyed(memory, each)) !== NOT_DEAD);
  expect(known.length).toBeLessThan(1500);
  expect(known.filter((each) => each % 100 === 0)).toHaveLength(200);
  expect(known.map((each) => memory.find(keyed(memory, each)))).toEqual(known);
});

const sharing = ({ buffer }) =>
  Object.assign(new DeadEnds(3), { shared: new SharedDeadEnds(buffer), readsShared: true });

test('a shared table passes on what is weighty and not local, through every renewal', () => {
  let table = SharedDeadEnds.of(new Int32Array(0), 10);
  const writer = sharing(table);
  const numbers = [...Array(60_000).keys()];
  for (const each of numbers) {
    if (table.isFull) writer.shared = table = table.renewed();
    writer.add(keyed(writer, each), each, each % 5 === 0 ? 9 : 10, each % 7 === 0);
  }
  const reader = sharing(table);
  const isPassed = (each) => each % 5 !== 0 && each % 7 !== 0;
  const found = numbers.filter((each) => reader.find(keyed(reader, each)) !== NOT_DEAD);
  expect(found.map((each) => reader.find(keyed(reader, each)))).toEqual(found);
  expect(found.every(isPassed)).toBe(true);
  // An entry that does not fit at the very end of a table is left out.
  expect(found.length).toBeGreaterThan(numbers.filter(isPassed).length - 3);
});

test('the weightiest entries come first, and make a table again', () => {
  const table = SharedDeadEnds.of(new Int32Array(0), 1);
  const writer = sharing(table);
  const numbers = [...Array(3000).keys()];
  for (const each of numbers) writer.add(keyed(writer, each), each, each % 100 === 0 ? 1e6 : 10);
  const reader = sharing(SharedDeadEnds.of(firstEntries(table.weightiest(1000), 122), 1));
  const found = numbers.filter((each) => reader.find(keyed(reader, each)) === each);
  expect(found).toEqual(numbers.filter((each) => each % 100 === 0));
  const all = table.weightiest(Infinity);
  expect(firstEntries(all, Infinity, 1000)).toEqual(firstEntries(all, 122));
  expect(firstEntries(all, Infinity)).toEqual(all);
});

test('the largest shared table is renewed with its weightier half, and then takes only their like', () => {
  const table = SharedDeadEnds.of(new Int32Array(0), 1, 2 ** 24);
  const writer = sharing(table);
  const numbers = [...Array(300).keys()];
  for (const each of numbers) writer.add(keyed(writer, each), each, [1, 50, 5000][each % 3]);
  const renewed = table.renewed();
  writer.shared = renewed;
  writer.add(keyed(writer, 300), 300, 1);
  const reader = sharing(renewed);
  const found = [...numbers, 300].filter((each) => reader.find(keyed(reader, each)) === each);
  expect(found).toEqual(numbers.filter((each) => each % 3 === 2));
});
