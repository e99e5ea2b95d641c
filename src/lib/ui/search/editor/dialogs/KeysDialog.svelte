<script lang="ts">
  import Dialog from '../../../controls/Dialog.svelte';
  import { MENUS } from '../actions';

  let { onclose }: { onclose: () => void } = $props();

  const OTHER_INPUT = {
    'On, or blank again': ['Left click'],
    'Off, or blank again': ['Right click'],
    'The same in all generations': ['Shift+click'],
    Select: ['Drag'],
    Pan: ['Middle drag', 'Alt+drag'],
    Zoom: ['Wheel', '+', '-'],
    Fit: ['Home'],
    'Paste a pattern': ['Ctrl+V'],
  };

  const groups = [
    { title: 'Mouse and view', rows: Object.entries(OTHER_INPUT).map(([label, keys]) => ({ label, keys })) },
    ...Object.entries(MENUS).flatMap(([menu, sections]) =>
      Object.entries(sections).map(([heading, actions]) => ({
        title: heading || menu,
        rows: actions.filter(({ keys }) => keys.length > 0),
      })),
    ),
  ].filter(({ rows }) => rows.length > 0);
</script>

<Dialog open title="Keys" width={1060} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keys scroll the list from here) -->
  <p class="hint" tabindex="0">
    Keys that set cells act on the selection, or else on the cell under the pointer. Keys that move cells act on the
    selection, or else on the whole field. Where an action has several keys, the browser may keep a later one for
    itself.
  </p>
  <div class="groups">
    {#each groups as { title, rows } (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each rows as { label, keys } (label)}
            <div>
              <dt>{label}</dt>
              <dd>
                {#each keys as key (key)}<kbd>{key}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  p {
    outline: 0;
  }

  .groups {
    columns: 300px;
    column-gap: 32px;
  }

  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }

  dl > div,
  dd {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 3px 4px;
  }

  dl > div {
    padding: 2px 0;
  }

  dd {
    flex: 1;
    flex-wrap: wrap;
    justify-content: flex-end;
  }
</style>
