<script lang="ts">
  import { NOT_LISTED } from '../../formats/objects/names';
  import { LifeObject } from '../../objects/object';
  import Menu from '../controls/Menu.svelte';
  import { attempt } from '../notices.svelte';
  import { lists } from '../objects/lists.svelte';
  import ObjectNotes from '../objects/ObjectNotes.svelte';
  import Thumbnail from '../grid/Thumbnail.svelte';
  import Panel from '../controls/Panel.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const PAGE = 24;

  let first = $state(0);
  const count = $derived(session.figures.ships);
  const numbers = $derived(session.shipOrder().slice(first, first + PAGE));

  function objectAt(number: number): LifeObject {
    const { rule, velocity } = session.settings;
    return LifeObject.of(session.ship(number), rule, velocity.period)!;
  }

  $effect(() => void (count > 0 && attempt(() => lists.load())));
</script>

<Panel title="Ships">
  {#if count === 0}
    <p class="hint">Each ship appears here once it has been checked by simulation.</p>
  {:else}
    <ul aria-label="Ships">
      {#each numbers as number (number)}
        {const ship = $derived(objectAt(number))}
        {const name = $derived(lists.names && (lists.names.recognise(ship).name ?? NOT_LISTED))}
        <li>
          <button
            aria-label="Ship {number + 1}, {ship.population} cells"
            aria-pressed={session.shown.kind === 'ship' && session.shown.number === number}
            onclick={() => (session.shown = { kind: 'ship', number })}
          >
            <Thumbnail pattern={ship.smallest} size={68} />
            <span class="hint">{ship.population} cells</span>
            <span class="hint ellipsis" title={name}>{name}</span>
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
  {#if session.shown.kind === 'ship' && session.shown.number < count}
    <ObjectNotes object={objectAt(session.shown.number)} />
  {/if}
  {#if count > 0}<div><Menu label="Names" items={lists.menuItems} /></div>{/if}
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

  li span {
    max-width: 100%;
  }

  .row span {
    text-align: center;
  }
</style>
