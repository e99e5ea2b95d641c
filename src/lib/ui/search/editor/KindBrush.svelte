<script lang="ts">
  import type { Editor } from './editor.svelte';
  import { LOOKS } from './looks';
  import Swatch from './Swatch.svelte';

  let { editor, kind, key }: { editor: Editor; kind: number; key: string } = $props();

  const { brush } = $derived(editor);
</script>

<button
  aria-label="Draw {LOOKS[kind].name}"
  title="Draw {LOOKS[kind].name} cells, or point and press {key}"
  aria-pressed={brush !== undefined && 'kind' in brush && brush.kind === kind}
  onclick={() => (editor.brush = { kind })}
>
  <Swatch look={kind} />
</button>
