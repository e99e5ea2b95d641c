import { attempt } from '../notices.svelte';

type Shown = Partial<Pick<HTMLInputElement, 'value' | 'checked'>>;

/** A handler for a list, a tick box or a text box whose change may be refused. The control then shows what holds. */
export function choosing(
  choose: (chosen: Required<Shown>) => unknown,
  holds: () => Shown,
): (event: Event) => Promise<void> {
  return async ({ currentTarget }) => {
    const control = currentTarget as HTMLInputElement;
    await attempt(() => choose(control));
    Object.assign(control, holds());
  };
}
