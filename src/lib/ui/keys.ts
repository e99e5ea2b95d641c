/** The one way to bind keys: a table from chords to actions. */
import { attempt } from './notices.svelte';

export type Bindings = Record<string, (() => unknown) | undefined>;

export const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] } as const;

/** `s`, `S`, `?`, `Left`, `Ctrl+Shift+H`. A letter's case counts, so Caps Lock reverses Shift. Command is Ctrl. */
export function chordOf({ key = '', ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // A form filled in by the browser sends key events that have no key.
  const name = key === ' ' ? 'Space' : key.replace('Arrow', '');
  // Some layouts type the brackets with Option, or with AltGr, which arrives as Ctrl and Alt.
  const isTyped = name.length === 1 && (altKey ? /\W/.test(name) : !ctrlKey && !metaKey);
  if (isTyped) return name;
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift'].filter(Boolean);
  return [...held, name.length === 1 ? name.toUpperCase() : name].join('+');
}

/** Runs what the key is bound to, unless an earlier table has taken it. Says whether it did. */
export function runKey(event: KeyboardEvent, bindings: Bindings): boolean {
  const action = event.defaultPrevented ? undefined : bindings[chordOf(event)];
  if (!action) return false;
  event.preventDefault();
  void attempt(action);
  return true;
}

/** Binds the four arrows, with a modifier such as `Shift+` if one is given. */
export function arrowKeys(move: (dx: number, dy: number) => unknown, modifier = ''): Bindings {
  return Object.fromEntries(Object.entries(ARROWS).map(([arrow, [dx, dy]]) => [modifier + arrow, () => move(dx, dy)]));
}

export function undoKeys(travel: (way: 'undo' | 'redo') => unknown): Bindings {
  return { 'Ctrl+Z': () => travel('undo'), 'Ctrl+Y': () => travel('redo'), 'Ctrl+Shift+Z': () => travel('redo') };
}

/** Gives each letter's action to its capital too, unless that has its own. */
export function inEitherCase(bindings: Bindings): Bindings {
  const capitals = Object.entries(bindings).map(([key, run]) => [key.length === 1 ? key.toUpperCase() : key, run]);
  return { ...Object.fromEntries(capitals), ...bindings };
}
