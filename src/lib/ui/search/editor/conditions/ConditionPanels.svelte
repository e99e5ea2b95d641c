<!-- The panels for what few searches need. Each is folded, and not loaded, until it is in use or asked for. -->
<script lang="ts">
  import { isTiled } from '../../../../engine/definition';
  import Panel from '../../../controls/Panel.svelte';
  import type { Editor } from '../editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const { definition } = $derived(editor);
  const usesPlane = $derived(isTiled(definition) || definition.background !== undefined);
  const usesRegions = $derived(definition.ties.length + definition.counts.length > 0);
  const folded = $state({ plane: true, regions: true });

  $effect.pre(() => {
    if (usesPlane) folded.plane = false;
  });

  $effect.pre(() => {
    if (usesRegions) folded.regions = false;
  });
</script>

<Panel title="Tiling and background" bind:folded={folded.plane}>
  {#await import('./PlaneSettings.svelte') then { default: PlaneSettings }}<PlaneSettings {editor} />{/await}
</Panel>
<Panel title="Ties and counts" bind:folded={folded.regions}>
  {#await import('./RegionSettings.svelte') then { default: RegionSettings }}<RegionSettings {editor} />{/await}
</Panel>
