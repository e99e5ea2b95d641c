/**
 * The drawing in a JavaLifeSearch status file. A cell is a number: its state in the low two bits, and flags above. Each
 * position also has a "stack", whose low three bits pick its period from the list `periods`.
 */
import { BLANK, cellCount, cellIndex, HIDDEN, LOOSE_OFF, UNCHECKED, type Size } from '../../engine/definition';
import { InputError } from '../../life/errors';
import { excerpt } from '../../life/wording';
import type { JdfEntries } from './jdf';

const STATE_BITS = 3;
const UNCHECKED_FLAG = 4;
const UNSET_FLAG = 8;
const FROZEN_FLAG = 16;
const HIGHEST_CELL = 63;
const PERIOD_BITS = 7;
const PERIOD_CHOICES = 7;

/** How many lines of hidden cells stand for an unset outer space, on each side. */
export interface Rim {
  x: number;
  y: number;
}

export interface Field {
  rim: Rim;
  /** The kind of every cell, rim included. None is frozen yet. */
  kinds: Uint8Array;
  /** For every cell: whether it equals the generation before. */
  frozen: Uint8Array;
  /** For every position: its period. */
  periods: number[];
}

/** `size` is that of the field with its rim. */
export function readField(entries: JdfEntries, size: Size, rim: Rim): Field {
  const [columns, rows] = [size.width - 2 * rim.x, size.height - 2 * rim.y];
  const codes = new Uint8Array(cellCount(size)).fill(UNSET_FLAG | BLANK);
  const periods = new Array<number>(size.width * size.height).fill(size.generations);
  const choices = [size.generations, ...entries.numbers('periods', PERIOD_CHOICES).slice(1)];
  for (let generation = 0; generation < size.generations; generation++) {
    for (let y = 0; y < rows; y++) {
      codes.set(readRow(entries, `cells{${generation},${y}}`, columns), cellIndex(size, rim.x, rim.y + y, generation));
    }
  }
  for (let y = 0; y < rows; y++) {
    periods.splice(
      cellIndex(size, rim.x, rim.y + y, 0),
      columns,
      ...readPeriods(entries, `stacks{${y}}`, columns, choices),
    );
  }
  const stray = entries.unread().find((key) => /^(cells|stacks)\{/.test(key));
  if (stray) throw new InputError(`${excerpt(stray)} lies outside the field`, entries.lineOf(stray));
  return { rim, kinds: codes.map(kindOf), frozen: codes.map((code) => code & FROZEN_FLAG), periods };
}

function readRow(entries: JdfEntries, key: string, columns: number): number[] {
  const codes = entries.numbers(key, columns);
  const stray = codes.find(
    (code) =>
      code < 0 || code > HIGHEST_CELL || (code & STATE_BITS) > BLANK || (code & UNSET_FLAG && code & UNCHECKED_FLAG),
  );
  if (stray !== undefined) throw new InputError(`${stray} is not a state of a cell`, entries.lineOf(key));
  return codes;
}

function readPeriods(entries: JdfEntries, key: string, columns: number, choices: number[]): number[] {
  return entries.numbers(key, columns).map((stack) => {
    const period = choices[stack & PERIOD_BITS] ?? 0;
    if (period < 1) throw new InputError(`${stack} names no period`, entries.lineOf(key));
    return period;
  });
}

function kindOf(code: number): number {
  const state = code & STATE_BITS;
  if (code & UNSET_FLAG) return state === BLANK ? HIDDEN : LOOSE_OFF + state;
  return state === BLANK && code & UNCHECKED_FLAG ? UNCHECKED : state;
}
