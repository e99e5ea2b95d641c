<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Menu, { type MenuItem } from '../controls/Menu.svelte';
  import { jobs } from '../running.svelte';

  let { items }: { items: MenuItem[] } = $props();

  const opening = (item: MenuItem): MenuItem =>
    typeof item === 'string' ? item : { ...item, action: () => jobs.whileOpening(async () => item.action()) };
</script>

<Menu label="Examples" icon={Sparkles} yields items={items.map(opening)} />
