<!-- The table, a page of rows at a time. A click shows an entry beside it, and a double click or Enter opens it. -->
<script lang="ts">
  import { describeEntry, nameOfAxis } from '../../formats/survey/axes';
  import { layoutOf, rowHeadings, wordOf } from '../../formats/survey/exports';
  import { arrowKeys, runKey } from '../keys';
  import { attempt } from '../notices.svelte';
  import { openEntry } from './entry';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const CELLS_A_PAGE = 500;

  let field = $state<HTMLElement>();
  let wantedPage = $state(0);
  let onlyFinds = $state(false);

  const layout = $derived(layoutOf(session.survey.axes));
  const rowsAPage = $derived(Math.ceil(CELLS_A_PAGE / layout.columns));
  const allRows = $derived(Array.from({ length: layout.rows }, (_, row) => row));
  const rows = $derived.by(() => {
    if (!onlyFinds || layout.rows <= rowsAPage) return allRows;
    const { table } = session;
    return allRows.filter((row) => entriesIn(row).some((entry) => table.at(entry).result === 'found'));
  });
  const pages = $derived(Math.max(1, Math.ceil(rows.length / rowsAPage)));
  const page = $derived(Math.min(wantedPage, pages - 1));

  const keys = {
    ...arrowKeys(move),
    Enter: () => session.picked !== undefined && openEntry(session.table, session.picked),
  };

  function pick(entry: number): void {
    session.picked = entry;
    field?.focus({ preventScroll: true });
  }

  function move(across: number, down: number): void {
    const { picked } = session;
    const { columns } = layout;
    if (rows.length === 0) return;
    const within = (place: number, length: number): number => Math.max(0, Math.min(place, length - 1));
    const at = picked === undefined ? 0 : within(rows.indexOf(Math.floor(picked / columns)) + down, rows.length);
    session.picked = rows[at] * columns + (picked === undefined ? 0 : within((picked % columns) + across, columns));
    wantedPage = Math.floor(at / rowsAPage);
  }

  function entriesIn(row: number): number[] {
    return Array.from({ length: layout.columns }, (_, column) => row * layout.columns + column);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="scroller"
  role="application"
  aria-label="Field"
  tabindex="0"
  bind:this={field}
  onkeydown={(event) => runKey(event, keys)}
>
  <p class="visually-hidden" aria-live="polite">
    {#if session.picked !== undefined}
      {describeEntry(session.survey.axes, session.picked)}: {wordOf(session.table.at(session.picked))}
    {/if}
  </p>
  <table aria-label="Results">
    <thead>
      {#if layout.across}
        <tr>
          <td colspan={layout.down.length}></td>
          <th scope="colgroup" colspan={layout.columns} class="key across">{nameOfAxis(layout.across)}</th>
        </tr>
      {/if}
      <tr>
        {#each layout.down as axis (nameOfAxis(axis))}<th scope="col" class="key">{nameOfAxis(axis)}</th>{/each}
        {#each layout.across?.values ?? ['result'] as value (value)}<th scope="col">{value}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(page * rowsAPage, (page + 1) * rowsAPage) as row (row)}
        <tr>
          {#each rowHeadings(layout, row) as value, at (at)}<th scope="row" title={String(value)}>{value}</th>{/each}
          {#each entriesIn(row) as entry (entry)}
            {const standing = $derived(session.table.at(entry))}
            <td>
              <button
                class={[standing.result, { current: session.current.includes(entry) }]}
                tabindex="-1"
                {@attach (cell) =>
                  void (session.picked === entry && cell.scrollIntoView({ block: 'nearest', inline: 'nearest' }))}
                aria-pressed={session.picked === entry}
                onclick={() => pick(entry)}
                ondblclick={() => attempt(() => openEntry(session.table, entry))}
              >
                {wordOf(standing)}
              </button>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if layout.rows > rowsAPage}
  <div class="toolbar pages">
    <button disabled={page === 0} onclick={() => (wantedPage = page - 1)}>Previous</button>
    <span>Page {page + 1} of {pages}</span>
    <button disabled={page === pages - 1} onclick={() => (wantedPage = page + 1)}>Next</button>
    <span class="grow"></span>
    <label class="check"><input type="checkbox" bind:checked={onlyFinds} /> Only rows with a find</label>
  </div>
{/if}

<style>
  .scroller {
    position: relative;
    outline-offset: -2px;
    flex: 1;
    min-height: 0;
    padding: 14px;
    overflow: auto;
  }

  table {
    border-spacing: 3px;
    font-size: 13px;
  }

  th {
    max-width: 28ch;
    padding: 0 8px;
    overflow: hidden;
    font-weight: 580;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th[scope='row'],
  .key {
    text-align: right;
  }

  .key {
    color: var(--muted);
    font-size: 12px;
    font-weight: 480;
  }

  .across {
    text-align: left;
  }

  td {
    padding: 0;
  }

  td > button {
    width: 100%;
    min-width: 66px;
    border-color: transparent;
  }

  td > button.open {
    border: 1px dashed var(--border-strong);
    background: none;
    color: var(--muted);
  }

  td > button.current {
    border: 1px solid var(--accent);
    background: var(--accent-soft);
  }

  td > button.found {
    background: var(--good-soft);
    color: var(--good);
    font-weight: 640;
  }

  td > button.none {
    background: var(--info-soft);
    color: var(--info);
  }

  td > button.invalid {
    background: var(--sunken);
    color: var(--muted);
  }

  td > button[aria-pressed='true'] {
    box-shadow: 0 0 0 2px var(--text);
  }

  .pages {
    border-top: 1px solid var(--border);
    border-bottom: none;
  }
</style>
