import type { EditorHost } from './editor/host';
import { workspace, type OpenSearch } from './workspace.svelte';

type PageActions = Pick<EditorHost, 'backUp' | 'chooseFile' | 'showSettings'>;

const SET_UP_AIMS = { first: { goal: 'list', batch: 1 }, minimise: { goal: 'minimise' } } as const;

/** The open search, as the editor sees it. The editor is on show only while one is open. */
export function editorHost(page: PageActions): EditorHost {
  const open = (): OpenSearch => workspace.onShow!;
  return {
    get definition() {
      return open().session.definition;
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
    get combination() {
      return open().session.state?.combination;
    },
    setDefinition: (definition) => workspace.change({ definition }),
    create: (definition, { title, goal } = {}) => workspace.create(definition, title, goal && SET_UP_AIMS[goal]),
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
