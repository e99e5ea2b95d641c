<!-- The name of what is open, in the header. It looks like text until it is pointed at. -->
<script lang="ts">
  import { runKey } from '../keys';

  let { name, onchange }: { name: string; onchange: (name: string) => void } = $props();

  function key(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const input = event.currentTarget;
    if (runKey(event, { Enter: () => {}, Escape: () => (input.value = name) })) input.blur();
  }

  function commit(input: HTMLInputElement): void {
    input.value = input.value.trim() || name;
    if (input.value !== name) onchange(input.value);
  }
</script>

<input
  aria-label="Name"
  maxlength="120"
  value={name}
  onchange={(event) => commit(event.currentTarget)}
  onkeydown={key}
/>

<style>
  input {
    width: min(100%, 360px);
    text-overflow: ellipsis;
  }

  input:not(:hover, :focus) {
    border-color: transparent;
    background: none;
  }
</style>
