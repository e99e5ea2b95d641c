<!-- What is known of one object: its name, its apgcode, the rules in which it works, and its page in Catagolue. -->
<script lang="ts">
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import { catagolueAddress, describeRecognition } from '../../formats/objects/names';
  import { describeObject, TRIVIAL } from '../../formats/objects/report';
  import type { Facts } from '../../objects/object';
  import { copyText } from '../page/output';
  import { lists } from './lists.svelte';

  let { object }: { object: Facts } = $props();

  const address = $derived(catagolueAddress(object));
  const codes = $derived([
    ['apgcode', object.apgcode],
    ['Least rule', object.minRule],
    ['Greatest rule', object.maxRule],
  ]);
</script>

<section aria-label="Object">
  <div class="row">
    <p class="grow">
      {#if lists.names}<b>{describeRecognition(lists.names.recognise(object))}</b> ·{/if}
      {describeObject(object)}{object.isTrivial ? `; ${TRIVIAL}` : ''}
    </p>
    {#if address}<a href={address} target="_blank" rel="external noreferrer">Catagolue <ExternalLink /></a>{/if}
  </div>
  {#each codes as [label, code] (label)}
    {#if code}
      <button class="quiet" title="Copy" onclick={() => copyText(code, label!)}>
        <span>{label}</span><code class="ellipsis">{code}</code>
      </button>
    {/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .row {
    align-items: baseline;
    padding-bottom: 2px;
  }

  p {
    overflow-wrap: anywhere;
  }

  a {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 3px;
  }

  a :global(svg) {
    width: 12px;
    height: 12px;
  }

  button {
    justify-content: space-between;
    height: 24px;
    min-height: 24px;
    padding: 0;
    color: var(--muted);
    font-size: 11.5px;
  }

  span {
    flex: none;
  }
</style>
