<!-- What there is to do about a "none" or a minimum: look further, prove it, or have it searched again. -->
<script lang="ts">
  import Expand from '@lucide/svelte/icons/expand';
  import FileCheck from '@lucide/svelte/icons/file-check';
  import Scale from '@lucide/svelte/icons/scale';
  import { hasUncheckedCells } from '../../engine/definition';
  import { claimOf, describeChecks, secondPlan, type Checks } from '../../engine/results/claim';
  import { isExhausted } from '../../engine/search';
  import { isGardenOfEdenTest } from '../../engine/setups/predecessor';
  import { attempt } from '../notices.svelte';
  import { byteSize } from '../units';
  import type { Session } from './session.svelte';
  import { workspace } from './workspace.svelte';

  let { session, statement }: { session: Session; statement: (checks?: Checks) => string } = $props();

  const { search, definition, state } = $derived(session);
  const claim = $derived(claimOf(search, state!));
  const plan = $derived(claim && state!.plan && secondPlan(claim, state!.plan.engine));
  const checking = $derived(workspace.checking?.session === session ? workspace.checking : undefined);
  const hasSides = $derived(!definition.tiling.x || !definition.tiling.y);
  const isNone = $derived(isExhausted(state!) && state!.solutions === 0 && !search.part);

  async function grow(): Promise<void> {
    const { start, growingBox } = await import('../survey/hand-over');
    await start(growingBox(search), `${session.name}, grown`);
  }

  async function prove(): Promise<void> {
    const { Checking } = await import('./checking.svelte');
    await new Checking(session, 'proof').downloadProof(claim!, statement({ ...session.checks, proof: true }));
  }

  async function askAnother(): Promise<void> {
    const { Checking } = await import('./checking.svelte');
    await new Checking(session, 'secondOpinion').askAnother(claim!, plan!);
  }
</script>

{#if claim}<p class="hint">{describeChecks(session.checks ?? {})}</p>{/if}
{#if checking}
  <div class="row">
    <span class="grow">
      {checking.kind === 'proof' ? `Proving… ${byteSize(checking.bytes)}` : `The ${plan?.engine} engine is searching…`}
    </span>
    <button onclick={() => (workspace.checking = undefined)}>Stop the check</button>
  </div>
{:else if isNone || claim}
  <div class="row">
    {#if isNone && hasSides && !isGardenOfEdenTest(definition)}
      <button title="Try larger boxes, up to the first find" onclick={() => attempt(grow)}>
        <Expand /> Grow the box
      </button>
    {/if}
    {#if claim && !hasUncheckedCells(claim)}
      <button title="Our formula for this search, and a DRAT refutation of it" onclick={() => attempt(prove)}>
        <FileCheck /> Download a proof
      </button>
    {/if}
    {#if plan && !session.checks?.secondOpinion}
      <button title="The {plan.engine} engine searches again, with no shortcuts" onclick={() => attempt(askAnother)}>
        <Scale /> Get a second opinion
      </button>
    {/if}
  </div>
{/if}

<style>
  .row {
    margin-top: 6px;
  }
</style>
