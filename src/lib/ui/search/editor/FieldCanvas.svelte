<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { inBox } from '../../../engine/editing/scope';
  import { marginsOf, withMargins } from '../../../engine/editing/sides';
  import { Camera } from '../../grid/camera.svelte';
  import GridCanvas from '../../grid/GridCanvas.svelte';
  import type { Frame } from '../../grid/paint';
  import { attempt } from '../../notices.svelte';
  import { CellLayer } from './cell-layer';
  import type { Editor } from './editor.svelte';
  import { handleKey } from './keys';
  import { sideBySideLayout, singleLayout } from './layout';
  import { paintField } from './paint-field';
  import { surroundingsOf } from './paint-plane';
  import { FieldPointer } from './pointer';

  let { editor, children }: { editor: Editor; children?: Snippet } = $props();

  const DESCRIPTION =
    'Control and the arrow keys move the cursor. S sets a cell on, A off and C blank. Left and right change the generation. Question mark lists all keys.';

  const camera = new Camera({ minScale: 1 / 8, maxScale: 56 });
  const layer = new CellLayer();
  const pointer = $derived(new FieldPointer(editor));
  let canvas: GridCanvas;

  const definition = $derived(
    editor.placing?.placed(editor.generation).definition ?? editor.stroke ?? editor.definition,
  );
  const aspect = $derived(camera.width / camera.height || 1);
  const layout = $derived(
    editor.sideBySide ? sideBySideLayout(definition, aspect) : singleLayout(definition, editor.generation),
  );
  const whole = $derived(
    editor.sideBySide ? layout.box : surroundingsOf(editor.placing?.base ?? editor.definition, layout.box),
  );
  const extent = $derived(`${whole.width} by ${whole.height}`);

  export function focus(): void {
    canvas.focus();
  }

  $effect(() => {
    void extent;
    untrack(() => camera.fit(whole));
  });

  $effect(() => {
    editor.showCell = ({ x, y, generation }) => {
      const { box } = layout.sheets[editor.sideBySide ? generation : 0];
      const seen = camera.visible();
      if (
        inBox(
          withMargins(
            seen,
            marginsOf(() => -2),
          ),
          box.x + x,
          box.y + y,
        ) ||
        camera.isFitted
      )
        return;
      camera.panBy(
        camera.width / 2 - camera.pixelX(box.x + x + 0.5),
        camera.height / 2 - camera.pixelY(box.y + y + 0.5),
      );
    };
  });

  function draw(frame: Frame): void {
    const { generation, markers, placing } = editor;
    const overlays = placing
      ? { selection: placing.pattern }
      : {
          states: editor.states,
          selection: editor.selection,
          cursor: editor.pointed,
          contradiction: editor.contradiction,
          markedCount: editor.markedCount,
        };
    paintField(frame, layer, { definition, layout, generation, markers, ...overlays });
  }

  function press(event: KeyboardEvent): void {
    const before = editor.cursor;
    handleKey(editor, event, focus);
    const { pointed } = editor;
    if (!pointed || (pointed.x === before?.x && pointed.y === before.y)) return;
    const { box } = layout.sheets[editor.sideBySide ? pointed.generation : 0];
    camera.reveal(box.x + pointed.x, box.y + pointed.y);
  }
</script>

<svelte:window onkeydown={(event) => handleKey(editor, event, focus)} />

<GridCanvas
  bind:this={canvas}
  {camera}
  {draw}
  dragPans={false}
  description={DESCRIPTION}
  onpointer={(event) => attempt(() => pointer.handle(event, layout))}
  onkeydown={press}
  {children}
  onfit={() => camera.fit(whole)}
/>
