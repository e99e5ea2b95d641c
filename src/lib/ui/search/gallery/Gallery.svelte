<!-- The solutions of one search, animated, and folded, grouped or sorted on request. -->
<script lang="ts">
  import { objectiveOf } from '../../../engine/goal';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Download from '@lucide/svelte/icons/download';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import { onDestroy, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { classifier } from '../../../engine/results/classify';
  import type { Arrangement } from '../../../jobs/catalogue';
  import { messageOf } from '../../../life/errors';
  import { describeIdentity } from '../../../life/identify';
  import { counted } from '../../../life/wording';
  import Banner from '../../controls/Banner.svelte';
  import Menu, { type MenuItem } from '../../controls/Menu.svelte';
  import { attempt, sentence } from '../../notices.svelte';
  import { copyText } from '../../page/output';
  import type { OpenSearch } from '../workspace.svelte';
  import { Arranger } from './arranger.svelte';
  import Card from './Card.svelte';
  import Tiles from './Tiles.svelte';

  let { open }: { open: OpenSearch } = $props();

  const FRAME_MS = 280;
  const CAPTION_HEIGHT = 34;
  const SORTS = { found: 'Order of finding', population: 'Population', box: 'Box', rotorSize: 'Rotor size' };

  const { session, display, output } = untrack(() => open);
  const classify = classifier(session.definition);
  const arranger = new Arranger(session);
  const { partials } = session.solutions.packing;

  const sort = ({ population: 'population', rotor: 'rotorSize', box: 'box', none: 'found' } as const)[
    objectiveOf(session.search.goal) ?? 'none'
  ];
  let arrangement = $state.raw<Arrangement>({ fold: false, rotor: 'any', sort });
  let animates = $derived(!prefersReducedMotion.current);
  let beat = $state(0);
  let problem = $state<string>();

  const stored = $derived(session.stored);
  const arranged = $derived(arranger.arranged);
  const identity = $derived(
    display.selected && !partials
      ? classify(display.selected.generations[0], display.selected.rule).identity
      : undefined,
  );

  const arrange = (changes: Partial<Arrangement>) => () => (arrangement = { ...arrangement, ...changes });
  const items: MenuItem[] = $derived([
    {
      label: 'Fold into distinct objects',
      detail: 'One for all placements, phases and mirror images',
      checked: arrangement.fold,
      action: arrange({ fold: !arrangement.fold }),
    },
    {
      label: 'Group by rotor',
      checked: arrangement.rotor !== 'any',
      action: arrange({ rotor: arrangement.rotor === 'any' ? 'grouped' : 'any' }),
    },
    { label: 'Animate', checked: animates, action: () => (animates = !animates) },
    '-',
    'Sort by',
    ...(Object.entries(SORTS) as [Arrangement['sort'], string][]).map(([sort, label]) => ({
      label,
      checked: arrangement.sort === sort,
      action: arrange({ sort }),
    })),
  ]);

  function report(error: unknown): void {
    problem = sentence(messageOf(error));
  }

  function select(index: number): void {
    display.select(index).then(() => (display.chosen = 'solution'), report);
  }

  $effect(() => {
    const [wanted] = [arrangement, stored];
    untrack(() => arranger.update(wanted).catch(report));
  });

  // The newest is selected until the user picks one.
  $effect(() => {
    if (display.chosen !== 'solution' && !session.running) display.select(stored - 1).catch(report);
  });

  $effect(() => {
    const timer = animates ? setInterval(() => document.hidden || beat++, FRAME_MS) : undefined;
    if (!animates) beat = 0;
    return () => clearInterval(timer);
  });

  onDestroy(() => arranger.close());
</script>

<div class="head">
  <h2 class="grow">
    {counted(stored, partials ? 'partial' : 'result')}
    {#if arranged}
      <span class="muted">
        · {counted(arranged.objects, 'distinct object')}
        {#if arranged.solutions < stored}among the first {arranged.solutions}{/if}
      </span>
    {/if}
  </h2>
  {#if typeof arrangement.rotor === 'number'}
    <button class="quiet" onclick={arrange({ rotor: 'grouped' })}><ArrowLeft /> Rotors</button>
  {/if}
  <Menu label="Arrange" icon={ListFilter} iconOnly {items} />
  <button
    class="quiet icon"
    aria-label="Download the solutions"
    title="Download the solutions (format: F7)"
    disabled={output.written !== undefined}
    onclick={() => attempt(() => output.downloadSolutions())}
  >
    <Download />
  </button>
</div>
{#if output.written !== undefined}<progress aria-label="Download" value={output.written}></progress>{/if}
{#if problem}<Banner kind="danger">{problem}</Banner>{/if}
<Tiles
  label={partials ? 'Partials' : 'Solutions'}
  count={arranged?.order.length ?? stored}
  keyAt={(position) => arranged?.order[position] ?? position}
  caption={CAPTION_HEIGHT}
>
  {#snippet tile(index, position, size)}
    {const count = $derived(arranged?.counts[position] ?? 1)}
    {const selected = $derived(display.view === 'solution' && display.selected?.index === index)}
    <Card {session} {index} {size} {beat} {classify} {selected} onselect={() => select(index)} onerror={report}>
      {#if arrangement.rotor === 'grouped'}
        <button class="badge count" aria-label="Show the {count} with this rotor" onclick={arrange({ rotor: index })}>
          {count} ›
        </button>
      {:else if count > 1}
        <span class="badge count">×{count}</span>
      {/if}
    </Card>
  {/snippet}
</Tiles>
{#if session.definition.range && display.view === 'solution'}
  {const { name } = $derived(display.rule)}
  <div class="foot">
    <span>Rule</span>
    <button class="quiet grow" title="Copy the rule" onclick={() => copyText(name, 'The rule')}>
      <code class="ellipsis">{name}</code>
    </button>
  </div>
{/if}
{#if identity && display.view === 'solution'}
  <div class="foot">
    <span>{describeIdentity(identity)}</span>
    {#if identity.apgcode}
      <button class="quiet grow" title="Copy the apgcode" onclick={() => copyText(identity.apgcode!, 'The apgcode')}>
        <code class="ellipsis">{identity.apgcode}</code>
      </button>
    {/if}
  </div>
{/if}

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
    border-bottom: 1px solid var(--border);
  }

  h2 span {
    font-weight: 400;
  }

  .foot button {
    justify-content: flex-end;
    color: var(--muted);
  }

  .count {
    position: absolute;
    top: 3px;
    right: 3px;
  }

  button.count {
    min-height: 24px;
  }
</style>
