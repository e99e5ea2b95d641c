<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { changesOf } from '../../arcade/changes';
  import { withRule } from '../../arcade/edits';
  import type { GameRule } from '../../arcade/game';
  import { isDue } from '../../arcade/tick';
  import Panel from '../controls/Panel.svelte';
  import FormPicture from './FormPicture.svelte';
  import RuleEditor from './RuleEditor.svelte';
  import { session } from './session.svelte';
  import { ruleWords } from './words';

  const rules = $derived(session.game.rules);

  /** For each rule of a paused game, how many of its matches lose a conflict and how many will happen. */
  const fates = $derived.by(() => {
    const { plan } = session;
    if (!plan) return undefined;
    const counts = rules.map(() => ({ lost: 0, kept: 0 }));
    plan.rules.forEach((rule, match) => counts[rule][plan.kept[match] ? 'kept' : 'lost']++);
    return counts;
  });

  function whyIdle(rule: GameRule): string {
    if (!isDue(rule, session.world)) return 'not this tick';
    return !session.pending && rule.conditions.some((each) => each.if === 'input') ? 'waits for a press' : 'no match';
  }

  function add(): void {
    const { game, brush } = session;
    if (session.edit(withRule(game, game.types[(brush || 1) - 1]?.name))) session.openRule = game.rules.length;
  }

  function reveal(head: HTMLElement): void {
    head.focus({ preventScroll: true });
    head.parentElement!.scrollIntoView({ block: 'nearest' });
  }
</script>

<Panel title="Rules">
  {#snippet actions()}<button onclick={add}><Plus /> Add rule</button>{/snippet}
  {#if session.plan}
    <p class="hint">
      The level shows the next tick, {session.openRule === undefined ? 'by rule number' : 'for the open rule'}: solid
      where a match happens, dashed where it lost a conflict.
    </p>
  {/if}
  <ol aria-label="Rules">
    {#each rules as rule, number (number)}
      {const open = $derived(session.openRule === number)}
      {const fate = $derived(fates?.[number])}
      <li class={{ open }}>
        <button
          class="head quiet"
          aria-expanded={open}
          onclick={() => (session.openRule = open ? undefined : number)}
          {@attach open && reveal}
        >
          <FormPicture form={{ pattern: rule.pattern, changes: changesOf(rule.actions) }} />
          <span class="grow">
            <span class={['ellipsis', !rule.enabled && 'off']}>
              <span class="muted">{number + 1}</span>
              {rule.name}
            </span>
            <span class="hint">{ruleWords(rule)}</span>
            {#if fate && rule.enabled}
              <span class="row">
                {#if fate.kept > 0}<span class="badge good">{fate.kept} will happen</span>{/if}
                {#if fate.lost > 0}<span class="badge accent">{fate.lost} lost a conflict</span>{/if}
                {#if fate.kept + fate.lost === 0}
                  <span class="badge">{whyIdle(rule)}</span>
                {/if}
              </span>
            {/if}
          </span>
        </button>
        {#if open}<RuleEditor {rule} {number} />{/if}
      </li>
    {/each}
  </ol>
  {#if rules.length === 0}<p class="muted">Nothing happens without a rule. Add one.</p>{/if}
</Panel>

<style>
  ol {
    margin: 0 -8px;
    padding: 0;
    list-style: none;
  }

  li {
    border: 1px solid transparent;
    border-radius: var(--radius);
  }

  .open {
    border-color: var(--border-strong);
    background: var(--raised);
  }

  .head {
    gap: 10px;
    width: 100%;
    padding: 3px 6px;
    text-align: left;
    white-space: normal;
  }

  .grow {
    display: flex;
    flex-direction: column;
  }

  .hint {
    font-weight: 400;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .row {
    gap: 2px;
  }

  .off {
    text-decoration: line-through;
  }
</style>
