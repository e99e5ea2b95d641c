<!-- A labelled whole number. Only a valid one is passed on; anything else is explained and put back. -->
<script lang="ts">
  import { notices } from '../notices.svelte';
  import { ignoreClickUnderWay } from './stray-clicks';

  interface Props {
    label: string;
    value: number | undefined;
    /** May throw or reject, to refuse the number. */
    onchange: (value: number) => unknown;
    /** Lets the box be left empty, and is called when it is. */
    onclear?: () => void;
    min?: number;
    max?: number;
    placeholder?: string;
    title?: string;
    disabled?: boolean;
    id?: string;
  }

  let { label, value, onchange, onclear, min = 0, max = Number.MAX_SAFE_INTEGER, ...rest }: Props = $props();

  async function commit(input: HTMLInputElement): Promise<void> {
    const typed = input.valueAsNumber;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    try {
      if (input.value === '' && !input.validity.badInput && onclear) onclear();
      else if (Number.isInteger(typed) && typed >= min && typed <= max) await onchange(typed);
      else throw new RangeError(`${label} must be a whole number, ${range}`);
    } catch (error) {
      notices.error(error);
      ignoreClickUnderWay();
      input.value = String(value ?? '');
    }
  }
</script>

<label class="field">
  {label}
  <input type="number" {min} {max} {value} {...rest} onchange={(event) => commit(event.currentTarget)} />
</label>
