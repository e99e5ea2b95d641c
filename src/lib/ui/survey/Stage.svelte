<!-- The run buttons, the exports and the table. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { TABLE_FORMATS, type TableFormat } from '../../formats/survey/exports';
  import Menu from '../controls/Menu.svelte';
  import { download, downloadFile, fileName } from '../page/output';
  import RunButtons from '../page/RunButtons.svelte';
  import Status from '../page/Status.svelte';
  import { addressOf } from '../tools';
  import ResultTable from './ResultTable.svelte';
  import type { Session } from './session.svelte';
  import { workspace } from './workspace';

  let { session }: { session: Session } = $props();

  const status = $derived.by(() => {
    const { phase, table, survey, summary } = session;
    if (workspace.loading) return 'Opening…';
    if (phase !== 'finished') return `${{ ready: 'Ready', running: 'Running', paused: 'Paused' }[phase]} · ${summary}`;
    if (table.undecided === 0) return `Finished · ${summary}`;
    return `${survey.first && table.counts.found > 0 ? 'Stopped at the first find' : 'Out of time'} · ${summary}`;
  });

  function exportAs(format: TableFormat): void {
    const { extension, write } = TABLE_FORMATS[format];
    const text = new Blob([...write(session.snapshot(), addressOf('search'))]);
    download(fileName(session.saving.name, extension), text, 'text/plain');
  }

  const exports = [
    { label: 'CSV', action: () => exportAs('csv') },
    { label: 'Markdown', action: () => exportAs('markdown') },
    { label: 'Wiki markup', action: () => exportAs('wiki') },
    '-',
    {
      label: 'Save file',
      detail: 'With its progress, for this page or the command line',
      action: async () => downloadFile(await session.file()),
    },
  ];
</script>

<div class="toolbar">
  <RunButtons
    phase={session.phase}
    disabled={workspace.loading}
    onstart={() => session.start()}
    onpause={() => session.pause()}
    onreset={() => workspace.reset()}
  />
  <div class="status"><Status running={session.running}>{status}</Status></div>
  <Menu label="Export" icon={Download} items={exports} />
</div>
<ResultTable {session} />

<style>
  .status {
    flex: 1 1 200px;
  }
</style>
