/** The arcade's keyboard. Each handler passes over a key that an earlier one has taken. */
import { ARROWS } from '../../arcade/input';
import { inEitherCase, runKey, undoKeys } from '../keys';
import { KEY_BUTTONS } from './controls';
import { session } from './session.svelte';
import { speaker } from './speaker.svelte';

const isPlain = (event: KeyboardEvent): boolean =>
  !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey;

/** Every key, while the field has the focus. The game's buttons are not commands: they are held, and go by place. */
export function fieldKey(event: KeyboardEvent): void {
  if (!isPlain(event)) return;
  const button = KEY_BUTTONS.get(event.code);
  if (button) {
    session.hold(event.code, button);
    event.preventDefault();
  }
  const switches = { p: () => session.toggle(), r: () => session.reset(), m: () => speaker.toggleMute() };
  runKey(event, inEitherCase({ n: () => session.step(), ...(!event.repeat && switches) }));
}

/** Undo works anywhere, and so do the arrows of a running game, so that a rule can be tried as it is painted. */
export function pageKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (target.closest('input:not([type=checkbox])')) return;
  runKey(
    event,
    undoKeys((way) => session.travel(way)),
  );
  const isArrow = (KEY_BUTTONS.get(event.code) ?? 0) & ARROWS;
  if (isArrow && session.running && !target.closest('select, [role=dialog], [role=menu]')) fieldKey(event);
}

export function keyUp(event: KeyboardEvent): void {
  if (KEY_BUTTONS.has(event.code)) session.hold(event.code, 0);
}
