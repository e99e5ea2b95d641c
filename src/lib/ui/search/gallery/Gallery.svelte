<!-- The results of one search, animated: its distinct objects, their rotors, or every solution. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Download from '@lucide/svelte/icons/download';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import { onDestroy, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Arrangement } from '../../../jobs/catalogue';
  import Banner from '../../controls/Banner.svelte';
  import Menu, { type MenuItem } from '../../controls/Menu.svelte';
  import { attempt } from '../../notices.svelte';
  import { lists } from '../../objects/lists.svelte';
  import ObjectNotes from '../../objects/ObjectNotes.svelte';
  import { copyText } from '../../page/output';
  import { grouped } from '../../units';
  import type { OpenSearch } from '../workspace.svelte';
  import Card from './Card.svelte';
  import { Showing } from './showing.svelte';
  import Tiles from './Tiles.svelte';

  let { open }: { open: OpenSearch } = $props();

  const FRAME_MS = 280;
  const CAPTION_HEIGHT = 34;
  const SORTS = { found: 'Order of finding', population: 'Population', box: 'Box', rotorSize: 'Rotor size' };

  const { session, display, output } = untrack(() => open);
  const { packing } = session.solutions;
  const showing = new Showing(session, display);
  const { hasObjects, hasPlacements } = showing;

  let animates = $derived(!prefersReducedMotion.current);
  let beat = $state(0);

  const { arrangement, arranged, noun, count } = $derived(showing);
  const plural = $derived(`${noun.toLowerCase()}s`);
  const arrange = (changes: Partial<Arrangement>) => () => showing.arrange(changes);
  const toggle = (label: string, key: 'hidesTrivial' | 'hidesListed', detail?: string): MenuItem => {
    return { label, detail, checked: arrangement[key], action: arrange({ [key]: !arrangement[key] }) };
  };
  const forObjects = $derived([
    {
      label: 'Group by rotor',
      checked: arrangement.view === 'rotors',
      action: arrange({ view: arrangement.view === 'rotors' ? 'objects' : 'rotors', only: undefined }),
    },
    toggle('Hide listed objects', 'hidesListed'),
    toggle('Hide trivial oscillators', 'hidesTrivial', 'No cell has the full period'),
  ]);
  const items: MenuItem[] = $derived([
    ...(hasObjects ? forObjects : []),
    { label: 'Animate', checked: animates, action: () => (animates = !animates) },
    '-',
    'Sort by',
    ...(Object.entries(SORTS) as [Arrangement['sort'], string][]).map(([sort, label]) => ({
      label,
      checked: arrangement.sort === sort,
      action: arrange({ sort }),
    })),
    ...(hasObjects ? ['-', ...lists.menuItems] : []),
  ]);

  const figures = $derived.by(() => {
    const { stored } = session;
    const objects = arranged && hasPlacements && grouped(arranged.objects, hasObjects ? 'distinct object' : 'shape');
    const results = grouped(stored, packing.partials ? 'partial' : hasPlacements ? 'result' : 'object');
    const lags = arranged && arranged.solutions < stored && `${arranged.solutions.toLocaleString('en')} sorted so far`;
    const all = showing.showsSolutions ? stored : arranged?.objects;
    const shown = arranged && !lags && count !== all && `${count.toLocaleString('en')} shown`;
    return [results, objects, lags, shown].filter(Boolean).join(' · ');
  });

  $effect(() => {
    const timer = animates ? setInterval(() => document.hidden || beat++, FRAME_MS) : undefined;
    if (!animates) beat = 0;
    return () => clearInterval(timer);
  });

  onDestroy(() => showing.close());
</script>

<div class="head">
  {#if arrangement.only !== undefined}
    {const view = $derived(arrangement.view === 'objects' ? 'rotors' : 'objects')}
    <button class="quiet" onclick={arrange({ view, only: undefined })}><ArrowLeft /> All {view}</button>
  {:else if hasPlacements}
    <div class="segmented" role="group" aria-label="Gallery view">
      <button aria-pressed={arrangement.view !== 'solutions'} onclick={arrange({ view: 'objects' })}>
        {hasObjects ? 'Objects' : 'Shapes'}
      </button>
      <button aria-pressed={arrangement.view === 'solutions'} onclick={arrange({ view: 'solutions' })}>
        Placements
      </button>
    </div>
  {/if}
  <span class="grow"></span>
  <Menu label="Arrange" icon={ListFilter} iconOnly {items} />
  <button
    class="quiet icon"
    aria-label="Download the {showing.showsSolutions ? 'solutions' : plural}"
    title="Download the {plural} that are shown (format: F7)"
    disabled={output.written !== undefined || count === 0 || !showing.isUpToDate}
    onclick={() => attempt(() => output.downloadSolutions(showing.selection()))}
  >
    <Download />
  </button>
  <h2>{figures}</h2>
</div>
{#if output.written !== undefined}<progress aria-label="Download" value={output.written}></progress>{/if}
{#if showing.problem}<Banner kind="danger">{showing.problem}</Banner>{/if}
{#if arranged?.objects === 0 && !showing.showsSolutions}
  <p class="hint none">Each solution falls into parts of shorter periods, so none holds an object.</p>
{/if}
{#key noun}
  <Tiles
    label="{noun}s"
    {count}
    keyAt={(position) => showing.numberAt(position)}
    caption={CAPTION_HEIGHT}
    revealed={showing.marked}
  >
    {#snippet tile(index, position, size)}
      {const many = $derived(arranged?.counts[position] ?? 0)}
      <Card
        {packing}
        {noun}
        {index}
        {size}
        {beat}
        reading={untrack(() => showing.read(index))}
        selected={position === showing.marked}
        onselect={() => showing.pick(position)}
        onerror={(error) => showing.report(error)}
      >
        {#if arranged?.arrangement.view === 'rotors'}
          <button
            class="badge count"
            aria-label="Show the {many} with this rotor"
            onclick={arrange({ view: 'objects', only: index })}
          >
            {many.toLocaleString('en')} ›
          </button>
        {:else if hasPlacements && many > 0}
          <button
            class="badge count"
            aria-label="Show its {grouped(many, 'placement')}"
            onclick={arrange({ view: 'solutions', only: index })}
          >
            ×{many.toLocaleString('en')}
          </button>
        {/if}
      </Card>
    {/snippet}
  </Tiles>
{/key}
{#if session.definition.range && display.view === 'solution'}
  {const { name } = $derived(display.rule)}
  <div class="foot">
    <span>Rule</span>
    <button class="quiet grow" title="Copy the rule" onclick={() => copyText(name, 'The rule')}>
      <code class="ellipsis">{name}</code>
    </button>
  </div>
{/if}
{#if showing.object}<div class="notes"><ObjectNotes object={showing.object} /></div>{/if}

<style>
  .head,
  .foot {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 4px 8px 4px 14px;
    border-top: 1px solid var(--border);
  }

  .head {
    flex-wrap: wrap;
    border-bottom: 1px solid var(--border);
  }

  h2 {
    flex-basis: 100%;
    padding: 2px 0;
    font-size: 12px;
  }

  .notes,
  .none {
    padding: 6px 14px;
  }

  .notes {
    border-top: 1px solid var(--border);
  }

  .foot button {
    justify-content: flex-end;
    color: var(--muted);
  }

  .count {
    position: absolute;
    top: 3px;
    right: 3px;
    min-height: 24px;
  }
</style>
