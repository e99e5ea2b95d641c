<!-- A scrolling grid of any number of tiles, of which only those in view exist. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';

  interface Props {
    label: string;
    count: number;
    /** What identifies the tile at a position, so that it is kept when it moves. */
    keyAt: (position: number) => number;
    /** The height of a tile beyond its width. */
    caption: number;
    /** The position of a tile to bring into view. */
    revealed?: number;
    tile: Snippet<[key: number, position: number, width: number]>;
  }

  let { label, count, keyAt, caption, revealed, tile }: Props = $props();

  const LEAST_WIDTH = 96;
  const GAP = 10;
  /** Browsers cap the height of an element. Past this one, a pixel of scrolling moves more than a pixel. */
  const MOST_HEIGHT = 8e6;

  let scroller: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let scrollTop = $state(0);

  const columns = $derived(Math.max(1, Math.floor((width - GAP) / (LEAST_WIDTH + GAP))));
  const tileWidth = $derived(Math.floor((width - GAP) / columns) - GAP);
  const pitch = $derived(tileWidth + caption + GAP);
  const fullHeight = $derived(Math.ceil(count / columns) * pitch + GAP);
  const scrollHeight = $derived(Math.min(fullHeight, MOST_HEIGHT));
  const offset = $derived(
    fullHeight > MOST_HEIGHT ? (scrollTop * (fullHeight - height)) / (scrollHeight - height) : scrollTop,
  );
  const positions = $derived.by(() => {
    // A row more on each side gives the Tab key somewhere to go.
    const first = Math.max(0, Math.floor(offset / pitch) - 1) * columns;
    const end = Math.min(count, (Math.ceil((offset + height) / pitch) + 1) * columns);
    return Array.from({ length: width > 0 ? Math.max(0, end - first) : 0 }, (_, i) => first + i);
  });

  const isLaidOut = $derived(width > 0 && height > 0);

  function reveal(position: number): void {
    const top = Math.floor(position / columns) * pitch;
    const wanted = Math.min(top, Math.max(offset, top + pitch + GAP - height));
    if (wanted === offset) return;
    scroller.scrollTop = fullHeight > MOST_HEIGHT ? (wanted * (scrollHeight - height)) / (fullHeight - height) : wanted;
  }

  $effect(() => {
    if (revealed !== undefined && isLaidOut) untrack(() => reveal(revealed));
  });
</script>

<div
  class="scroller"
  bind:this={scroller}
  bind:clientHeight={height}
  onscroll={(event) => (scrollTop = event.currentTarget.scrollTop)}
>
  <ul aria-label={label} style:height="{scrollHeight}px" bind:clientWidth={width}>
    {#each positions as position (keyAt(position))}
      <li
        aria-posinset={position + 1}
        aria-setsize={count}
        style:width="{tileWidth}px"
        style:left="{GAP + (position % columns) * (tileWidth + GAP)}px"
        style:top="{GAP + Math.floor(position / columns) * pitch - offset + scrollTop}px"
      >
        {@render tile(keyAt(position), position, tileWidth)}
      </li>
    {/each}
  </ul>
</div>

<style>
  .scroller {
    flex: 1 0 190px;
    overflow-y: auto;
    contain: strict;
    scrollbar-gutter: stable;
  }

  ul {
    position: relative;
    margin: 0 4px;
    padding: 0;
    overflow: clip;
    list-style: none;
  }

  li {
    position: absolute;
  }

  @media (max-width: 900px) {
    .scroller {
      flex: none;
      height: 330px;
    }
  }
</style>
