import { on } from 'svelte/events';

const DOUBLE_CLICK_MS = 500;
const SLACK_PIXELS = 4;

/** For a button that goes away when it is clicked: the second half of a double click reaches nothing, here or behind. */
export function ignoreSecondClick(first: MouseEvent): void {
  if (first.detail !== 1) return;
  const isSecond = (event: MouseEvent): boolean => {
    if (event.type === 'click') return event.detail > 1;
    // A pointer event does not count clicks.
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    return distance <= SLACK_PIXELS && event.target instanceof HTMLCanvasElement;
  };
  const swallow = (event: MouseEvent): void => {
    if (!isSecond(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const stops = (['pointerdown', 'click'] as const).map((type) => on(window, type, swallow, { capture: true }));
  setTimeout(() => stops.forEach((stop) => stop()), DOUBLE_CLICK_MS);
}

/** A box that is left by pressing a button may refuse what was typed. The button must not go ahead with the old value. */
export function ignoreClickUnderWay(): void {
  const end = (event: Event): void => {
    stops.forEach((stop) => stop());
    const isPressed = event.type === 'click' && (event.target as Element).closest('button');
    if (isPressed) event.stopPropagation();
  };
  const stops = ['click', 'pointerdown', 'keydown'].map((type) => on(window, type, end, { capture: true }));
}
