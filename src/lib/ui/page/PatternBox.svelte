<script lang="ts">
  let { text = $bindable() }: { text: string } = $props();
</script>

<label class="field">
  Pattern
  <textarea
    class="mono"
    rows="4"
    spellcheck="false"
    placeholder="RLE, plaintext or apgcode; ? for an undecided cell"
    bind:value={text}></textarea>
</label>
