<script lang="ts">
  import '@fontsource-variable/inter/wght.css';
  import '$lib/ui/styles/tokens.css';
  import '$lib/ui/styles/base.css';
  import '$lib/ui/styles/controls.css';
  import { page } from '$app/state';
  import { TOOL_NAMES } from '$lib/storage/database';
  import { attempt } from '$lib/ui/notices.svelte';
  import { jobs } from '$lib/ui/running.svelte';
  import { guardLeaving, interruptedTools } from '$lib/ui/saved/workspaces.svelte';
  import DropZone from '$lib/ui/shell/DropZone.svelte';
  import Navigation from '$lib/ui/shell/Navigation.svelte';
  import Notices from '$lib/ui/shell/Notices.svelte';
  import { announceUpdates } from '$lib/ui/shell/updates';
  import { vigil } from '$lib/ui/shell/vigil.svelte';
  import { theme } from '$lib/ui/theme.svelte';
  import { TOOLS } from '$lib/ui/tools';
  import { onMount, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  const tool = $derived(TOOL_NAMES.find((name) => page.route.id === `/${TOOLS[name].path.slice(0, -1)}`));
  const activity = $derived.by(() => {
    const job = jobs.running.at(-1);
    if (!job) return '';
    return job.progress === undefined ? '▶ ' : `▶ ${Math.floor(job.progress * 100)}% · `;
  });

  const WORKSPACES = {
    search: () => import('$lib/ui/search/workspace.svelte'),
    ships: () => import('$lib/ui/ships/workspace.svelte'),
    survey: () => import('$lib/ui/survey/workspace'),
    fill: () => import('$lib/ui/fill/workspace'),
    view: () => import('$lib/ui/view/workspace'),
    arcade: () => import('$lib/ui/arcade/workspace'),
  };

  vigil.watch();
  guardLeaving();
  void announceUpdates();

  // Work runs on behind other routes, so it must also outlast a reload of them.
  onMount(async () => {
    for (const name of await interruptedTools()) {
      if (name !== tool) void attempt(async () => (await WORKSPACES[name]()).workspace.comeBack());
    }
  });

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme.dark ? 'dark' : 'light';
  });
</script>

<svelte:head><title>{activity}{tool ? `${TOOLS[tool].title} · ` : ''}Lifesmith</title></svelte:head>

<div class="app">
  <Navigation current={tool} />
  {@render children()}
</div>
<Notices />
<DropZone />

<style>
  .app {
    display: flex;
    height: 100dvh;
  }

  @media (max-width: 900px) {
    .app {
      flex-direction: column;
      height: auto;
      min-height: 100dvh;
    }
  }
</style>
