<!-- The name of what is open, in the header. It looks like text until it is pointed at. -->
<script lang="ts">
  let { name, onchange }: { name: string; onchange: (name: string) => void } = $props();
</script>

<input
  aria-label="Name"
  maxlength="120"
  value={name}
  onchange={({ currentTarget: input }) => onchange((input.value = input.value.trim() || name))}
  onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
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
