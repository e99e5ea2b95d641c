import type { EditorHost } from './editor/host';
import { workspace, type OpenSearch } from './workspace.svelte';

type PageActions = Pick<EditorHost, 'backUp' | 'chooseFile' | 'showSettings'>;

/** The open search, as the editor sees it. The editor is on show only while one is open. */
export function editorHost(page: PageActions): EditorHost {
  const open = (): OpenSearch => workspace.onShow!;
  return {
    get definition() {
      return open().session.definition;
    },
    get name() {
      return open().session.name;
    },
    get aim() {
      return open().session.aim;
    },
    get solution() {
      return open().display.view === 'solution' ? open().display.selected?.index : undefined;
    },
    get started() {
      return open().session.state !== undefined;
    },
    get running() {
      return open().session.running;
    },
    get shown() {
      return open().display.cellsOf(open().display.view);
    },
    get rule() {
      return open().display.rule;
    },
    get combination() {
      return open().session.state?.combination;
    },
    change: (changes) => workspace.change(changes),
    create: (definition, name, aim) => workspace.create(definition, name, aim),
    start: () => start(open()),
    resume: () => start(open()),
    pause: () => open().session.pause(),
    reset: () => workspace.change({}),
    step: () => {
      open().display.chosen = undefined;
      return open().session.step();
    },
    clearCombination: () => open().session.clearCombination(),
    saveFile: () => open().output.saveFile(),
    ...page,
  };
}

function start({ session, display }: OpenSearch): Promise<void> {
  if (display.chosen === 'solution') display.chosen = undefined;
  return session.start();
}
