<!-- The entry that was picked: how it stands, what it found, and the way to its search. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Expand from '@lucide/svelte/icons/expand';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import Telescope from '@lucide/svelte/icons/telescope';
  import { NOT_LISTED } from '../../formats/objects/names';
  import { describeEntry } from '../../formats/survey/axes';
  import { isOfShips } from '../../formats/survey/document';
  import { describeSearch } from '../../formats/survey/listing';
  import { documentOf } from '../../formats/survey/entries';
  import { counted } from '../../life/wording';
  import Panel from '../controls/Panel.svelte';
  import Thumbnail from '../grid/Thumbnail.svelte';
  import { attempt, sentence } from '../notices.svelte';
  import { copyText } from '../page/output';
  import { growFrom, openInViewer, openSearch } from './entry';
  import { patternOf, type Session } from './session.svelte';

  let { session }: { session: Session } = $props();

  const MOST_SHOWN = 100;

  const { picked, survey } = $derived(session);
  const standing = $derived(picked === undefined ? undefined : session.table.at(picked));
  const rle = $derived(standing?.rle);
  const objects = $derived(standing?.objects?.map(({ line }) => line) ?? []);

  const outcome = $derived.by(() => {
    const { result, unfinished, seconds } = standing!;
    if (result === 'open') return seconds > 0 ? `Undecided after ${seconds.toFixed(1)} s.` : 'Not yet tried.';
    if (objects.length > 0) return `${counted(objects.length, 'object')}${unfinished ? ' so far' : ' in all'}.`;
    return { found: 'Found.', none: 'There is none.', invalid: 'This cannot be searched.' }[result];
  });

  /** An entry that has not been tried may still turn out invalid. */
  const scope = $derived.by(() => {
    try {
      return describeSearch({ search: documentOf(survey, picked!) });
    } catch {
      return undefined;
    }
  });
</script>

<Panel title="Entry">
  {#if picked === undefined || !standing}
    <p class="hint">
      Click a cell to see its result and open its search. A result in brackets follows from an entry of another size.
    </p>
  {:else}
    <p class="mono">{describeEntry(survey.axes, picked)}</p>
    <p><b>{outcome}</b> {standing.message && sentence(standing.message)}</p>
    {#if standing.from !== undefined}
      <p>
        It follows from
        <button class="source" onclick={() => (session.picked = standing.from)}>
          {describeEntry(survey.axes, standing.from)}
        </button>
      </p>
    {/if}
    {#if scope}<p class="hint">{scope}.</p>{/if}
    {#if rle !== undefined && objects.length === 0}<Thumbnail pattern={patternOf(rle)} size={220} />{/if}
    <div class="row">
      {#if standing.result !== 'invalid'}
        <button onclick={() => attempt(() => openSearch(session.table, picked))}><ScanSearch /> Open its search</button>
      {/if}
      {#if standing.result === 'none'}
        <button onclick={() => attempt(() => growFrom(session.table, picked))}>
          <Expand /> Grow the {isOfShips(survey) ? 'width' : 'box'}
        </button>
      {/if}
      {#if rle !== undefined && objects.length === 0}
        <button onclick={() => attempt(() => openInViewer(rle))}><Telescope /> Open in viewer</button>
      {/if}
      {#if rle !== undefined}
        <button class="quiet" onclick={() => copyText(objects.map((each) => each.rle).join('') || rle, 'RLE')}>
          <Copy /> Copy RLE
        </button>
      {/if}
    </div>
    {#each objects.slice(0, MOST_SHOWN) as object, at (at)}
      <button class="quiet object" title="Open in viewer" onclick={() => attempt(() => openInViewer(object.rle))}>
        <Thumbnail pattern={patternOf(object.rle)} size={48} />
        <span class="grow">
          <span class="ellipsis">{object.name ?? NOT_LISTED}</span>
          <span class="hint mono ellipsis">{object.apgcode}</span>
        </span>
      </button>
    {/each}
    {#if objects.length > MOST_SHOWN}<p class="hint">Copy RLE and the exports hold all {objects.length}.</p>{/if}
  {/if}
</Panel>

<style>
  p {
    overflow-wrap: anywhere;
  }

  b {
    font-weight: 580;
  }

  .source {
    white-space: normal;
  }

  .object {
    flex: none;
    gap: 10px;
    padding: 2px;
    text-align: left;
  }

  .ellipsis {
    display: block;
  }
</style>
