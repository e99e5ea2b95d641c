<script lang="ts" module>
  import type { Component } from 'svelte';

  export interface MenuAction {
    label: string;
    /** Whatever it throws is shown. */
    action: () => unknown;
    /** A second line. */
    detail?: string;
    /** The shortcut, as it is shown. */
    keys?: string;
    checked?: boolean;
    disabled?: boolean;
  }

  /** A string is the heading of the actions after it, and '-' a line. */
  export type MenuItem = MenuAction | string;
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { DropdownMenu } from 'bits-ui';
  import { focusField } from '../grid/focus';
  import { attempt } from '../notices.svelte';

  interface Props {
    label: string;
    items: MenuItem[];
    icon?: Component;
    /** Shows only the icon; the label stays the button's name. */
    iconOnly?: boolean;
    disabled?: boolean;
    /** Once something has been chosen, the keys go to the field and not back to the menu's button. */
    yields?: boolean;
    /** Called as the menu gives the focus back to its button, which `preventDefault` stops. */
    onclosed?: (event: Event) => void;
  }

  let { label, items, icon: Icon, iconOnly = false, disabled = false, yields = false, onclosed }: Props = $props();

  let hasChosen = false;

  function choose(item: MenuAction): void {
    hasChosen = true;
    void attempt(item.action);
  }

  function closed(event: Event): void {
    if (yields && hasChosen) {
      event.preventDefault();
      focusField();
    }
    hasChosen = false;
    onclosed?.(event);
  }
</script>

{#snippet content(item: MenuAction)}
  <span class="grow">
    {item.label}
    {#if item.detail}<span class="hint">{item.detail}</span>{/if}
  </span>
  {#if item.checked}<Check />{/if}
  {#if item.keys}<kbd>{item.keys}</kbd>{/if}
{/snippet}

<DropdownMenu.Root>
  <DropdownMenu.Trigger class={['quiet', iconOnly && 'icon']} aria-label={label} {disabled}>
    {#if Icon}<Icon />{/if}
    {#if !iconOnly}{label} <ChevronDown opacity="0.6" />{/if}
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="menu floating"
      align="start"
      sideOffset={4}
      collisionPadding={8}
      onCloseAutoFocus={closed}
    >
      {#each items as item, index (index)}
        {#if item === '-'}
          <DropdownMenu.Separator class="menu-line" />
        {:else if typeof item === 'string'}
          <div class="heading" role="presentation">{item}</div>
        {:else}
          {const props = $derived({
            class: 'menu-item',
            disabled: item.disabled,
            onSelect: () => choose(item),
          })}
          {#if item.checked === undefined}
            <DropdownMenu.Item {...props}>{@render content(item)}</DropdownMenu.Item>
          {:else}
            <DropdownMenu.CheckboxItem {...props} checked={item.checked}>
              {@render content(item)}
            </DropdownMenu.CheckboxItem>
          {/if}
        {/if}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global(.menu) {
    min-width: 190px;
    max-width: min(380px, 100vw - 16px);
    max-height: var(--bits-floating-available-height);
    padding: 5px;
    overflow-y: auto;
    outline: 0;
  }

  :global(.menu-item) {
    display: flex;
    align-items: center;
    gap: 16px;
    min-height: calc(var(--control) - 2px);
    padding: 4px 9px;
    border-radius: 6px;
    outline: 0;
    cursor: pointer;
  }

  :global(.menu-item[data-highlighted]) {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }

  :global(.menu-item[data-disabled]) {
    opacity: 0.45;
    cursor: default;
  }

  :global(.menu-line) {
    margin: 5px 0;
    border-top: 1px solid var(--border);
  }

  .heading {
    padding: 7px 9px 2px;
    color: var(--muted);
    font-size: 11px;
    font-weight: 620;
  }

  .hint {
    display: block;
  }
</style>
