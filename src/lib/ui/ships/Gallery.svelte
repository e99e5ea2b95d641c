<script lang="ts">
  import { population } from '../../life/pattern';
  import Thumbnail from '../grid/Thumbnail.svelte';
  import Panel from '../controls/Panel.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const PAGE = 24;

  let first = $state(0);
  const count = $derived(session.figures.ships);
  const numbers = $derived(Array.from({ length: Math.min(PAGE, count - first) }, (_, at) => first + at));
</script>

<Panel title="Ships">
  {#if count === 0}
    <p class="hint">Each ship appears here once it has been checked by simulation.</p>
  {:else}
    <ul aria-label="Ships">
      {#each numbers as number (number)}
        {const ship = $derived(session.ship(number))}
        <li>
          <button
            aria-label="Ship {number + 1}, {population(ship)} cells"
            aria-pressed={session.shown.kind === 'ship' && session.shown.number === number}
            onclick={() => (session.shown = { kind: 'ship', number })}
          >
            <Thumbnail pattern={ship} size={68} />
            <span class="hint">{population(ship)} cells</span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if count > PAGE}
    <div class="row">
      <button disabled={first === 0} onclick={() => (first -= PAGE)}>Earlier</button>
      <span class="grow hint">{first + 1}–{first + numbers.length} of {count}</span>
      <button disabled={first + PAGE >= count} onclick={() => (first += PAGE)}>Later</button>
    </div>
  {/if}
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(78px, 1fr));
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    height: auto;
    padding: 4px;
  }

  li button[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .row span {
    text-align: center;
  }
</style>
