<script lang="ts">
  import { asset } from '$app/paths';
  import LibraryIcon from '@lucide/svelte/icons/library-big';
  import Moon from '@lucide/svelte/icons/moon';
  import Settings from '@lucide/svelte/icons/settings-2';
  import Sun from '@lucide/svelte/icons/sun';
  import { TOOL_NAMES } from '../../storage/database';
  import Menu from '../controls/Menu.svelte';
  import { jobs } from '../running.svelte';
  import { theme } from '../theme.svelte';
  import { addressOf, TOOLS, type ToolName } from '../tools';
  import { vigil } from './vigil.svelte';

  let { current }: { current: ToolName | undefined } = $props();

  let showsLibrary = $state(false);

  const preferences = $derived([
    'While work runs',
    { label: 'Keep the screen awake', checked: vigil.awake, action: () => vigil.toggleAwake() },
    { label: 'Notify me when it stops', checked: vigil.notifies, action: () => vigil.toggleNotifies() },
  ]);
</script>

<nav aria-label="Tools">
  <div class="brand"><img src={asset('/favicon.svg')} alt="" /><span>Lifesmith</span></div>
  {#each TOOL_NAMES as name (name)}
    {const tool = $derived(TOOLS[name])}
    {const running = $derived(jobs.running.filter((job) => job.saving.item.entry.tool === name))}
    <a
      href={addressOf(name)}
      aria-current={name === current ? 'page' : undefined}
      onclick={(event) => name === current && event.preventDefault()}
      title={running.length > 0 ? `Running: ${running.map((job) => job.saving.name).join(', ')}` : tool.title}
    >
      <tool.icon />
      {tool.label}
      {#if running.length > 0}
        <span class="running">{running.length}<span class="visually-hidden"> running</span></span>
      {/if}
    </a>
  {/each}
  <span class="grow"></span>
  <button onclick={() => (showsLibrary = true)}><LibraryIcon /> Library</button>
  <Menu label="Preferences" icon={Settings} iconOnly items={preferences} />
  <button aria-label="Switch to the {theme.dark ? 'light' : 'dark'} theme" onclick={() => theme.toggle()}>
    {#if theme.dark}<Sun />{:else}<Moon />{/if}
  </button>
</nav>

{#if showsLibrary}
  {#await import('./Library.svelte') then { default: Library }}
    <Library onclose={() => (showsLibrary = false)} />
  {/await}
{/if}

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 2px;
    width: 72px;
    padding: 6px;
    border-right: 1px solid light-dark(transparent, var(--border));
    background: var(--rail);
  }

  .brand {
    display: grid;
    justify-items: center;
    margin-bottom: 12px;
    color: var(--rail-bright);
    font-size: 11.5px;
    font-weight: 680;
    letter-spacing: -0.02em;
  }

  img {
    width: 38px;
    height: 38px;
  }

  a,
  nav > :global(button) {
    position: relative;
    flex: none;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    padding: 9px 0 7px;
    border: 0;
    border-radius: 9px;
    outline-color: var(--ember);
    background: none;
    color: var(--rail-text);
    font-size: 11px;
    font-weight: 540;
    text-decoration: none;
  }

  nav > :global(button.icon.quiet) {
    width: auto;
  }

  nav :global(svg) {
    width: 20px;
    height: 20px;
    stroke-width: 1.7;
  }

  a:hover,
  nav > :global(button:hover),
  a[aria-current] {
    background: var(--rail-raised);
    color: var(--rail-bright);
  }

  a[aria-current] :global(svg) {
    color: var(--ember);
  }

  .running {
    position: absolute;
    top: 3px;
    left: calc(50% + 9px);
    min-width: 15px;
    border-radius: 4px;
    background: var(--ember);
    color: var(--rail);
    font-size: 10px;
    font-weight: 700;
    line-height: 15px;
    text-align: center;
  }

  @media (max-width: 900px) {
    nav {
      flex-direction: row;
      align-items: center;
      width: auto;
      padding: 4px;
      border: 0;
    }

    .brand,
    .grow {
      display: none;
    }

    a,
    nav > :global(:is(button, button.icon.quiet)) {
      flex: 1 1 auto;
      gap: 1px;
      padding: 5px 0 3px;
    }
  }
</style>
