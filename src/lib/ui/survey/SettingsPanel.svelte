<!-- What is searched, what varies, and how much each entry gets. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { keysOf, nameOfAxis, parseAxis, splitList, writeValues, type Axis } from '../../formats/survey/axes';
  import { isOfShips, keysFor, type ObjectChoices } from '../../formats/survey/document';
  import { describeSearch } from '../../formats/survey/listing';
  import { suggestedAxes } from '../../formats/survey/suggestions';
  import { counted } from '../../life/wording';
  import type { Distinction } from '../../objects/distinct';
  import NumberField from '../controls/NumberField.svelte';
  import Panel from '../controls/Panel.svelte';
  import { attempt, notices } from '../notices.svelte';
  import { handOver } from '../page/arrivals';
  import { resources, type Session } from './session.svelte';
  import { workspace } from './workspace';

  let { session }: { session: Session } = $props();

  const MAX_WORKERS = 64;

  const survey = $derived(session.survey);
  const objects = $derived(survey.objects);
  const offered = $derived(
    suggestedAxes(survey).filter(({ keys }) => !keys.some((key) => keysOf(survey.axes).includes(key))),
  );

  function setAxes(axes: () => Axis[]): Promise<void> {
    notices.clear();
    return attempt(() => workspace.change({ axes: axes() }));
  }

  /** Values that are refused stay in their box, marked, to be put right. */
  async function setValues(at: number, box: HTMLTextAreaElement): Promise<void> {
    const { axes } = survey;
    box.ariaInvalid = 'true';
    await setAxes(() => axes.with(at, parseAxis(nameOfAxis(axes[at]), splitList(box.value), keysFor(survey))));
    if (workspace.current!.survey.axes !== axes) box.ariaInvalid = null;
  }

  function add(select: HTMLSelectElement): void {
    const axis = offered[Number(select.value)];
    select.value = '';
    void setAxes(() => [axis, ...survey.axes]);
  }

  function commitOnEnter(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.blur();
  }

  function setObjects(changes: Partial<ObjectChoices>): Promise<void> {
    return attempt(() => workspace.change({ objects: { distinct: 'object', ...objects, ...changes } }));
  }

  function find(kind: string): Promise<void> {
    return kind ? setObjects({ distinct: kind as Distinction }) : workspace.change({ objects: undefined });
  }

  async function exclude(input: HTMLInputElement): Promise<void> {
    const [file] = input.files!;
    input.value = '';
    const list =
      file && (await attempt(async () => (await import('../../formats/objects/list')).readList(file), file.name));
    if (list) await setObjects({ exclude: [...new Set(list.map(({ apgcode }) => apgcode))].sort() });
  }

  function setWorkers(workers: number): void {
    resources.workers = workers;
    if (session.running) void session.restart();
  }
</script>

<Panel title="Search">
  {#snippet actions()}
    <button
      class="quiet"
      title="Change it there, and press Survey"
      onclick={() => attempt(() => handOver(isOfShips(survey) ? 'ships' : 'search', { document: survey.search }))}
    >
      Edit
    </button>
  {/snippet}
  <p class="hint">{describeSearch(survey)}.</p>
</Panel>

<Panel title="Vary">
  {#each survey.axes as axis, at (nameOfAxis(axis))}
    <div class="axis">
      <label class="field grow">
        {nameOfAxis(axis)}
        <textarea
          rows="1"
          spellcheck="false"
          value={writeValues(axis.values)}
          onkeydown={commitOnEnter}
          onchange={(event) => setValues(at, event.currentTarget)}></textarea>
      </label>
      <button
        class="quiet icon"
        aria-label="Stop varying {nameOfAxis(axis)}"
        onclick={() => setAxes(() => survey.axes.toSpliced(at, 1))}
      >
        <X />
      </button>
    </div>
  {/each}
  <select aria-label="Also vary" onchange={(event) => add(event.currentTarget)}>
    <option value="">Also vary…</option>
    {#each offered as axis, at (nameOfAxis(axis))}<option value={at}>{nameOfAxis(axis)}</option>{/each}
  </select>
  <p class="hint">A list such as C1, C2, a span such as 4..12 or 4..12/2, or one value a line.</p>
</Panel>

<Panel title="Each entry">
  <label class="field">
    Find
    <select value={objects?.distinct ?? ''} onchange={(event) => find(event.currentTarget.value)}>
      <option value="">One solution</option>
      <option value="object">All its objects</option>
      <option value="rotor">All its rotors</option>
    </select>
  </label>
  {#if objects}
    <label class="check">
      <input
        type="checkbox"
        checked={objects.unlisted}
        onchange={(event) => setObjects({ unlisted: event.currentTarget.checked || undefined })}
      />
      Only those not in the list
    </label>
    {#if objects.exclude}
      <div class="row">
        <span class="grow">Without {counted(objects.exclude.length, 'apgcode')}</span>
        <button class="quiet icon" aria-label="Leave none out" onclick={() => setObjects({ exclude: undefined })}>
          <X />
        </button>
      </div>
    {:else}
      <label class="field">
        Leave out a list of apgcodes
        <input type="file" onchange={(event) => exclude(event.currentTarget)} />
      </label>
    {/if}
  {/if}
  <div class="columns">
    <NumberField
      label="Seconds at most"
      min={1}
      placeholder="no limit"
      value={survey.seconds}
      onchange={(seconds) => workspace.change({ seconds })}
      onclear={() => workspace.change({ seconds: undefined })}
    />
    <NumberField label="Workers" min={1} max={MAX_WORKERS} value={resources.workers} onchange={setWorkers} />
  </div>
  <label class="check">
    <input
      type="checkbox"
      checked={survey.first}
      onchange={(event) => workspace.change({ first: event.currentTarget.checked })}
    />
    Stop at the first find
  </label>
</Panel>

<style>
  .axis {
    display: flex;
    align-items: end;
    gap: 2px;
  }

  textarea {
    max-height: 9em;
    field-sizing: content;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
