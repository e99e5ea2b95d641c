<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Menu, { type MenuItem } from '../controls/Menu.svelte';

  let { items }: { items: MenuItem[] } = $props();
</script>

<Menu label="Examples" icon={Sparkles} {items} />
