/** Takes key presses to actions. The keys work wherever the focus is, unless the focused control has a use for them. */
import { chordOf, runKey } from '../../keys';
import { isEnabled, MENUS } from './actions';
import type { Editor } from './editor.svelte';

const ACTIONS = Object.values(MENUS).flatMap((sections) => Object.values(sections).flat());
const TEXT_BOX = 'input:not([type=checkbox], [type=range], [type=file])';
const BY_CHORD = new Map(ACTIONS.flatMap((action) => action.keys.map((chord) => [chord, action])));

/** While a pattern is being placed these come first. */
const PLACING_KEYS: Record<string, (editor: Editor) => unknown> = {
  Enter: (editor) => editor.place(),
  Escape: (editor) => (editor.placing = undefined),
  Left: ({ placing }) => placing!.nudge(-1, 0),
  Right: ({ placing }) => placing!.nudge(1, 0),
  Up: ({ placing }) => placing!.nudge(0, -1),
  Down: ({ placing }) => placing!.nudge(0, 1),
  h: ({ placing }) => placing!.turn('F|'),
  e: ({ placing }) => placing!.turn('F-'),
  t: ({ placing }) => placing!.turn('F\\'),
  r: ({ placing }) => placing!.turn('R270'),
};

export function handleKey(editor: Editor, event: KeyboardEvent, focusField: () => void): void {
  if (editor.stroke) return;
  const chord = chordOf(event);
  const target = event.target as Element;
  if (target.closest('[role=dialog], [role=alertdialog], [role=menu]')) return;
  // What was typed into a box counts once the box is left, and the next key is meant for the field.
  if (chord === 'Enter' && target.matches(TEXT_BOX)) return focusField();
  if (belongsToTarget(chord, target, editor)) return;
  const action = BY_CHORD.get(chord);
  const run =
    (editor.placing && PLACING_KEYS[chord]) ??
    (action && ((): unknown => isEnabled(action, editor) && action.run(editor)));
  if (!run) return;
  const leaveAndRun = (): unknown => {
    if (target.matches(`select, ${TEXT_BOX}`)) focusField();
    return run(editor);
  };
  runKey(event, { [chord]: leaveAndRun });
}

/** A list or a box for a number keeps the focus after it is used, but the letters are for the cell that is pointed at. */
function belongsToTarget(chord: string, target: Element, { pointed, selection, placing }: Editor): boolean {
  if (/^(F\d|Ctrl\+[GOPS])$/.test(chord)) return false;
  const isAimed = (pointed ?? selection ?? placing) !== undefined;
  if (target.matches('select')) return !(isAimed && /^(\S|Ctrl\+[YZ])$/.test(chord));
  if (target.matches('input[type=number]') && isAimed && /^[a-z]$/i.test(chord)) return false;
  if (target.matches(`textarea, ${TEXT_BOX}`)) return true;
  if (/^Ctrl\+C$/.test(chord)) return getSelection()?.isCollapsed === false;
  const operates = /^(Space|Enter|Left|Right|Up|Down|Page(Up|Down))$/.test(chord);
  if (!operates || target.matches('body, [role=application]')) return false;
  return !target.matches('button') || /^(Space|Enter|Up|Down)$/.test(chord);
}
