/** What the viewer's menus offer and its keys do. `binding` is as `chordOf` spells it. */
import { InputError } from '../../life/errors';
import type { MenuAction } from '../controls/Menu.svelte';
import { openSetUp, SET_UPS, type SetUpKind } from '../search/editor/hand-over';
import type { Viewer } from './viewer';

export interface Command extends MenuAction {
  binding?: string[];
}

export function editCommands({ session, editing }: Viewer): Command[] {
  const disabled = !editing.selection;
  const paste = async (): Promise<void> => editing.pickUp(new Blob([await readClipboard()]));
  return [
    {
      label: 'Undo',
      keys: 'Ctrl+Z',
      binding: ['Ctrl+Z'],
      disabled: !session.figures?.canUndo,
      action: () => session.travel('undo'),
    },
    {
      label: 'Redo',
      keys: 'Ctrl+Y',
      binding: ['Ctrl+Y', 'Ctrl+Shift+Z'],
      disabled: !session.figures?.canRedo,
      action: () => session.travel('redo'),
    },
    { label: 'Select all', keys: 'Ctrl+A', binding: ['Ctrl+A'], action: () => editing.selectAll() },
    { label: 'Copy', keys: 'Ctrl+C', binding: ['Ctrl+C'], action: () => editing.copy() },
    { label: 'Cut', keys: 'Ctrl+X', binding: ['Ctrl+X'], disabled, action: () => editing.cut() },
    { label: 'Paste into the pattern', keys: 'V', binding: ['v'], action: paste },
    {
      label: 'Clear the selection',
      keys: 'Delete',
      binding: ['Delete', 'Backspace'],
      disabled,
      action: () => editing.clear('outside'),
    },
    {
      label: 'Clear all else',
      keys: 'Shift+Delete',
      binding: ['Shift+Delete'],
      disabled,
      action: () => editing.clear('inside'),
    },
  ];
}

async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    throw new InputError(
      'the browser does not let this page read the clipboard; choose Draw, and then Paste at the top',
    );
  }
}

/** The selection, or else the whole pattern, goes to the search editor. */
export function searchCommands({ session, editing }: Viewer): Command[] {
  return Object.entries(SET_UPS).map(([kind, label]) => ({
    label,
    action: async () => openSetUp(kind as SetUpKind, await session.worker.text(editing.selection)),
  }));
}

export function keyCommands({ session, editing }: Viewer): Command[] {
  const stepBy = (change: number) => () => session.setPower(session.power + change);
  const { viewport } = session;
  return [
    {
      label: 'Run or stop',
      keys: 'Space',
      binding: ['Space'],
      action: () => (session.running ? session.pause() : session.start()),
    },
    { label: 'One step', keys: 'N', binding: ['n'], action: () => session.step() },
    { label: 'Double the step', keys: ']', binding: [']'], action: stepBy(1) },
    { label: 'Halve the step', keys: '[', binding: ['['], action: stepBy(-1) },
    { label: 'Back to the beginning', keys: 'R', binding: ['r'], action: () => session.travel('reset') },
    { label: 'Show it all', keys: 'F', binding: ['f'], action: () => session.fit() },
    { label: 'Follow', keys: 'Shift+F', binding: ['F'], action: () => (viewport.follows = !viewport.follows) },
    { label: 'Identify', keys: 'I', binding: ['i'], action: () => session.identify(editing.selection) },
    { label: 'Pan', keys: 'P', binding: ['p'], action: () => editing.choose('pan') },
    { label: 'Draw', keys: 'D', binding: ['d'], action: () => editing.choose('draw') },
    { label: 'Select', keys: 'S', binding: ['s'], action: () => editing.choose('select') },
    { label: 'Turn what is being pasted', keys: 'T', binding: ['t'], action: () => editing.turn('R90') },
    { label: 'Mirror what is being pasted', keys: 'M', binding: ['m'], action: () => editing.turn('F|') },
    { label: 'Drop the selection or paste', keys: 'Esc', binding: ['Escape'], action: () => editing.cancel() },
  ];
}
