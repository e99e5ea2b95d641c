<script lang="ts">
  import { resized } from '../../arcade/edits';
  import { EMPTY_SYMBOL, LIMITS } from '../../arcade/game';
  import { levelOf, sizeOf } from '../../arcade/world';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import { session } from './session.svelte';
  import TextField from './TextField.svelte';

  let folded = $state(true);
  const game = $derived(session.game);
  const { width, height } = $derived(sizeOf(game));

  function replaceLevel(level: string[]): void {
    session.edit({ level });
    session.reset();
  }
</script>

<Panel title="Name, size and speed" bind:folded>
  <TextField label="Game name" value={game.name} onchange={(name) => session.edit({ name })} />
  <TextField
    label="What the player should do"
    value={game.about}
    maxlength={LIMITS.about}
    onchange={(about) => session.edit({ about })}
  />
  <div class="columns">
    <NumberField
      label="Width"
      value={width}
      min={1}
      max={LIMITS.side}
      onchange={(next) => session.edit(resized(game, next, height))}
    />
    <NumberField
      label="Height"
      value={height}
      min={1}
      max={LIMITS.side}
      onchange={(next) => session.edit(resized(game, width, next))}
    />
  </div>
  <div class="columns">
    <NumberField
      label="Ticks a second"
      value={game.speed}
      min={1}
      max={LIMITS.speed}
      onchange={(speed) => session.edit({ speed })}
    />
    <NumberField
      label="Seed"
      title="The same seed and the same presses give the same game"
      value={game.seed}
      max={LIMITS.seed}
      onchange={(seed) => session.edit({ seed })}
    />
  </div>
  <div class="row">
    <button disabled={session.world.tick === 0} onclick={() => replaceLevel(levelOf(session.world, game))}>
      Keep the level as it is now
    </button>
    <button onclick={() => replaceLevel(game.level.map(() => EMPTY_SYMBOL.repeat(width)))}>Clear the level</button>
  </div>
</Panel>
