import { remembered } from '../remembered.svelte';

export const MAX_WORKERS = 64;

export const preferences = remembered('search.', {
  workers: Math.min(navigator.hardwareConcurrency || 1, MAX_WORKERS),
  /** Milliseconds between updates of the screen. */
  screenMs: 100,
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
