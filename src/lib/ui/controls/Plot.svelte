<!-- A small line chart. The charting library is loaded when one is first shown. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type uPlot from 'uplot';
  import 'uplot/dist/uPlot.min.css';
  import { theme, type Palette } from '../theme.svelte';
  import { compact } from '../units';

  interface Props {
    /** What the chart shows, for those who cannot see it. */
    label: string;
    /** The x values, rising, and then the y values of each line. Lines after the first are dashed. */
    data: [number[], ...(number | null)[][]];
    height?: number;
    logarithmic?: boolean;
    formatX?: (value: number) => string;
    formatY?: (value: number) => string;
  }

  let { label, data, height = 110, logarithmic = false, formatX = compact, formatY = compact }: Props = $props();

  let width = $state(0);
  let chart = $state.raw<uPlot>();
  const lines = $derived(data.length - 1);
  const library = import('uplot');

  /** A logarithmic axis has nine lines to each power of ten, which is too many for so small a chart. */
  function onlyRound(value: number): number | null {
    return !logarithmic || Number.isInteger(Math.log10(value)) ? value : null;
  }

  function options(palette: Palette): uPlot.Options {
    const axis = (format: (value: number) => string, size: number, space: number): uPlot.Axis => ({
      size,
      space,
      gap: 2,
      stroke: palette.muted,
      font: '10px "Inter Variable", sans-serif',
      grid: { stroke: palette.border, width: 1, filter: (_, splits) => splits.map(onlyRound) },
      ticks: { show: false },
      values: (_, values) => values.map((value) => (value === null ? '' : format(value))),
    });
    const line = (_: unknown, index: number): uPlot.Series =>
      index === 0
        ? { stroke: palette.accent, width: 2, points: { show: false } }
        : { stroke: palette.muted, width: 1, dash: [4, 3], points: { show: false } };
    return {
      ...untrack(() => ({ width, height })),
      padding: [8, 12, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { distr: logarithmic ? 3 : 1 } },
      axes: [axis(formatX, 18, 60), axis(formatY, 48, 22)],
      series: [{}, ...Array.from({ length: lines }, line)],
    };
  }

  function plot(Chart: typeof uPlot, element: HTMLElement): () => void {
    const created = new Chart(
      options(theme.palette),
      untrack(() => data),
      element,
    );
    chart = created;
    return () => created.destroy();
  }

  $effect(() => chart?.setSize({ width, height }));
  $effect(() => chart?.setData(data));
</script>

<div class="plot" role="img" aria-label={label} style:height="{height}px" bind:clientWidth={width}>
  {#await library then { default: Chart }}
    <div {@attach (element) => plot(Chart, element)}></div>
  {/await}
</div>

<style>
  .plot {
    flex: none;
    contain: strict;
  }
</style>
