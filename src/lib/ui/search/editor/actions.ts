/** Every action of the editor, once. The menus, the keys and the list of keys are all made from this table. */
import {
  BLANK,
  FROZEN,
  HIDDEN,
  LOOSE_OFF,
  LOOSE_ON,
  OFF,
  ON,
  UNCHECKED,
  type Definition,
} from '../../../engine/definition';
import { rotateThroughTime, shiftBlock, transformBlock } from '../../../engine/editing/blocks';
import { adoptStates, paint, replaceKind } from '../../../engine/editing/drawing';
import { SIDES } from '../../../engine/editing/sides';
import { fieldBox, type Scope } from '../../../engine/editing/scope';
import { tieTogether, untie } from '../../../engine/editing/ties';
import { makeRle } from '../../../formats/patterns/rle-writer';
import { ARROWS } from '../../keys';
import { copyText } from '../../page/output';
import type { Editor, Setting } from './editor.svelte';
import { SET_UPS, type SetUpKind } from './hand-over';

export interface Action {
  label: string;
  /** As `chordOf` spells them. The first is one that no browser keeps for itself. */
  keys: string[];
  run(editor: Editor): unknown;
  enabled?(editor: Editor): boolean;
  checked?(editor: Editor): boolean;
}

/** The actions under each heading. */
export type Sections = Record<string, Action[]>;

type Change = (definition: Definition, scope: Scope) => Definition;

function edit(label: string, keys: string[], change: (editor: Editor) => Definition): Action {
  return { label, keys, run: (editor) => editor.edit(change(editor)) };
}

function cellActions(all: boolean): Action[] {
  const action = (label: string, letter: string, change: Change): Action =>
    edit(label, [all ? letter.toUpperCase() : letter], (editor) => change(editor.definition, editor.cellScope(all)));
  const painting =
    (kind: number): Change =>
    (definition, scope) =>
      paint(definition, scope, kind);
  return [
    action('On', 's', painting(ON)),
    action('Off', 'a', painting(OFF)),
    action('Blank', 'c', painting(BLANK)),
    action('Unchecked', 'x', painting(UNCHECKED)),
    ...(all ? [{ ...action('Frozen', 'f', painting(FROZEN)), keys: ['f', 'F'] }] : []),
    action('Hidden', 'u', painting(HIDDEN)),
    { ...action('Loose on', '1', painting(LOOSE_ON)), keys: all ? [] : ['1'] },
    { ...action('Loose off', '0', painting(LOOSE_OFF)), keys: all ? [] : ['0'] },
    action('Blank to unchecked', 'o', (definition, scope) => replaceKind(definition, scope, BLANK, UNCHECKED)),
    action('Unchecked to blank', 'i', (definition, scope) => replaceKind(definition, scope, UNCHECKED, BLANK)),
    edit('Clear everything', all ? ['Ctrl+Shift+Backspace', 'Ctrl+Shift+Delete'] : ['Ctrl+Delete'], (editor) =>
      paint(editor.definition, { ...editor.blockScope(all), box: fieldBox(editor.definition) }, BLANK),
    ),
  ];
}

function blockActions(all: boolean): Action[] {
  const action = (label: string, keys: string[], change: Change): Action =>
    edit(label, keys, (editor) => change(editor.definition, editor.blockScope(all)));
  const turn = (label: string, letter: string, transform: 'F|' | 'F-' | 'F\\'): Action =>
    action(
      label,
      all ? [letter, `Ctrl+Shift+${letter}`] : [letter.toLowerCase(), `Ctrl+${letter}`],
      (definition, scope) => transformBlock(definition, scope, transform),
    );
  return [
    ...Object.entries(ARROWS).map(([arrow, [dx, dy]]) =>
      action(`Shift ${arrow.toLowerCase()}`, [`${all ? 'Ctrl+' : ''}Shift+${arrow}`], (definition, scope) =>
        shiftBlock(definition, scope, dx, dy),
      ),
    ),
    turn('Flip horizontally', 'H', 'F|'),
    turn('Flip vertically', 'E', 'F-'),
    turn('Transpose', 'T', 'F\\'),
  ];
}

function throughTime(label: string, keys: string[], steps: number): Action {
  return edit(label, keys, (editor) => rotateThroughTime(editor.definition, editor.blockScope(true).box, steps));
}

function edgeActions(lines: number): Action[] {
  return SIDES.map((side) => ({
    label: `${lines > 0 ? 'Add' : 'Remove'} a ${side === 'left' || side === 'right' ? 'column' : 'row'} at the ${side}`,
    keys: [],
    run: (editor) => editor.moveEdge(side, lines),
  }));
}

function setting(label: string, key: string, name: Setting): Action {
  return { label, keys: [key], run: (editor) => editor.showSetting(name) };
}

function toggle(label: string, keys: string[], property: 'sideBySide' | 'markers'): Action {
  return {
    label,
    keys,
    run: (editor) => (editor[property] = !editor[property]),
    checked: (editor) => editor[property],
  };
}

const isPaused = ({ host }: Editor): boolean => host.started && !host.running;

export const UNDO: Action = {
  label: 'Undo',
  keys: ['Ctrl+Z'],
  run: (editor) => editor.travel('undo'),
  enabled: (editor) => editor.canTravel('undo'),
};

export const REDO: Action = {
  label: 'Redo',
  keys: ['Ctrl+Y', 'Ctrl+Shift+Z'],
  run: (editor) => editor.travel('redo'),
  enabled: (editor) => editor.canTravel('redo'),
};

export const PREPARE: Action = {
  label: 'Prepare',
  keys: ['Ctrl+P'],
  run: (editor) => editor.prepare(),
  enabled: ({ host }) => !host.started,
};

export const COPY_RESULT: Action = {
  label: 'Copy result',
  keys: [],
  run: (editor) => editor.edit(adoptStates(editor.definition, editor.states!)),
  enabled: ({ states }) => states !== undefined,
};

export const TIE_ACTIONS: Action[] = [
  edit('Tie the selection together', [], (editor) => tieTogether(editor.definition, editor.cellScope(false))),
  { label: 'Tie to a copy…', keys: [], run: (editor) => (editor.dialog = { name: 'tie' }) },
  {
    ...edit('Untie', [], (editor) => untie(editor.definition, editor.blockScope(true))),
    enabled: ({ definition }) => definition.ties.length > 0,
  },
];

export const MENUS: Record<string, Sections> = {
  Edit: {
    '': [
      UNDO,
      REDO,
      {
        label: 'Copy as RLE',
        keys: ['Ctrl+C'],
        run: (editor) => copyText(makeRle(editor.shownPattern(), editor.host.rule), 'RLE'),
      },
      { label: 'Paste a pattern…', keys: [], run: (editor) => (editor.dialog = { name: 'paste' }) },
    ],
    Selection: [
      { label: 'Select all', keys: ['Ctrl+A'], run: (editor) => editor.select(fieldBox(editor.definition)) },
      { label: 'Select from the cursor, or stop', keys: ['m'], run: (editor) => editor.markCorner() },
      { label: 'Hide the selection', keys: ['Backspace'], run: (editor) => editor.select(undefined) },
    ],
    Cursor: Object.entries(ARROWS).map(([arrow, [dx, dy]]) => ({
      label: `Cursor ${arrow.toLowerCase()}`,
      keys: dx === 0 ? [`Ctrl+${arrow}`, arrow] : [`Ctrl+${arrow}`],
      run: (editor) => editor.moveCursor(dx, dy),
    })),
  },
  Cells: {
    'Set in this generation': cellActions(false),
    'Set in all generations': cellActions(true),
    Ties: TIE_ACTIONS,
  },
  Move: {
    'Move in this generation': blockActions(false),
    'Move in all generations': [
      ...blockActions(true),
      throughTime('One generation to the past', ['[', 'Ctrl+Shift+PageUp'], -1),
      throughTime('One generation to the future', [']', 'Ctrl+Shift+PageDown'], 1),
    ],
  },
  Box: {
    Larger: edgeActions(1),
    Smaller: [
      ...edgeActions(-1),
      { label: 'Diagonal band…', keys: [], run: (editor) => (editor.dialog = { name: 'band' }) },
    ],
    Settings: [
      setting('Rows and columns', 'F2', 'size'),
      setting('Period', 'F3', 'period'),
      setting('Symmetry', 'F4', 'symmetry'),
      setting('Translation', 'F5', 'translation'),
      { label: 'Search settings', keys: ['F6'], run: ({ host }) => host.showSettings('search') },
      { label: 'Output settings', keys: ['F7'], run: ({ host }) => host.showSettings('output') },
    ],
  },
  View: {
    '': [
      { label: 'Next generation', keys: ['n', '.', 'Right', 'PageDown'], run: (editor) => editor.generation++ },
      { label: 'Previous generation', keys: ['p', ',', 'Left', 'PageUp'], run: (editor) => editor.generation-- },
      toggle('All generations side by side', ['v'], 'sideBySide'),
      toggle('Symmetry and translation markers', [], 'markers'),
      { label: 'All keys', keys: ['?'], run: (editor) => (editor.dialog = { name: 'keys' }) },
    ],
  },
  Run: {
    '': [
      PREPARE,
      { label: 'Start', keys: ['Ctrl+G'], run: ({ host }) => host.start(), enabled: ({ host }) => !host.started },
      {
        label: 'Pause',
        keys: ['Escape'],
        run: ({ host, preparer }) => (host.running ? host.pause() : preparer.stop()),
        enabled: ({ host, preparer }) => host.running || preparer.progress !== undefined,
      },
      {
        label: 'Continue',
        keys: ['Space'],
        run: ({ host }) => (host.started ? host.resume() : host.start()),
        enabled: (editor) => isPaused(editor) || (!editor.host.started && editor.states !== undefined),
      },
      { label: 'Single step', keys: ['g'], run: ({ host }) => host.step(), enabled: ({ host }) => !host.running },
      { label: 'Backup', keys: ['b', 'B'], run: ({ host }) => host.backUp(1), enabled: ({ host }) => host.started },
      { label: 'Backup 20', keys: ['y', 'Y'], run: ({ host }) => host.backUp(20), enabled: ({ host }) => host.started },
      {
        label: 'Reset',
        keys: ['R'],
        run: ({ host, preparer }) => (host.started ? host.reset() : preparer.hide()),
        enabled: ({ host, states }) => host.started || states !== undefined,
      },
    ],
    Results: [
      COPY_RESULT,
      {
        label: 'Copy combination',
        keys: [],
        run: (editor) => editor.edit(adoptStates(editor.definition, editor.host.combination!)),
        enabled: ({ host }) => host.combination !== undefined,
      },
      {
        label: 'Clear combination',
        keys: [],
        run: ({ host }) => host.clearCombination(),
        enabled: ({ host }) => host.combination !== undefined,
      },
    ],
    Files: [
      { label: 'Save to a file', keys: ['d', 'Ctrl+S'], run: ({ host }) => host.saveFile() },
      { label: 'Load a file', keys: ['l', 'Ctrl+O'], run: ({ host }) => host.chooseFile() },
    ],
  },
  'Set up': {
    '': Object.entries(SET_UPS).map(([kind, title]) => ({
      label: `${title}…`,
      keys: [],
      run: (editor) => editor.openSetUp(kind as SetUpKind),
    })),
  },
};

export function isEnabled(action: Action, editor: Editor): boolean {
  return action.enabled?.(editor) ?? true;
}
