/** Gives the keys back to the page's field, after a menu or a control has done its work. */
export function focusField(): void {
  document.querySelector<HTMLElement>('main [role=application]')?.focus({ preventScroll: true });
}
