import { remembered } from '../remembered.svelte';
import { AUTOMATIC } from './screen-rate';

export const MAX_WORKERS = 64;
export const CORES = navigator.hardwareConcurrency || 1;

export const preferences = remembered('search.', {
  workers: Math.min(CORES, MAX_WORKERS),
  /** Milliseconds between updates of the screen. */
  screenMs: AUTOMATIC as number,
  /** Downloads hold every generation, side by side. */
  allGenerations: false as boolean,
  format: 'rle' as 'rle' | 'text',
  /** Seconds between the partial results that are kept, or 0 for none. */
  partialSeconds: 0,
  /** Minutes between saves to a chosen file. */
  fileMinutes: 5,
});
type Preferences = typeof preferences;

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  preferences[name] = value;
}
