<!-- The table, a page of rows at a time. A click shows an entry beside it, and a double click opens it. -->
<script lang="ts">
  import { nameOfAxis } from '../../formats/survey/axes';
  import { layoutOf, rowHeadings, wordOf } from '../../formats/survey/exports';
  import { attempt } from '../notices.svelte';
  import { openEntry } from './entry';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const CELLS_A_PAGE = 500;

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

  function entriesIn(row: number): number[] {
    return Array.from({ length: layout.columns }, (_, column) => row * layout.columns + column);
  }
</script>

<div class="scroller">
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
                aria-pressed={session.picked === entry}
                onclick={() => (session.picked = entry)}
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
    text-align: center;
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
