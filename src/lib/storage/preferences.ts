/** Small choices, such as the theme. They are needed before the first paint, and losing one harms nothing. */
const PREFIX = 'lifesmith.v1.';

/** For the whole browser, or for this tab and its reloads. */
type Area = 'localStorage' | 'sessionStorage';

export function readPreference(name: string, area: Area = 'localStorage'): string | undefined {
  try {
    return window[area].getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(name: string, value: string | undefined, area: Area = 'localStorage'): void {
  try {
    if (value === undefined) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, value);
  } catch {
    // Storage is blocked, so the choice lasts until the page is left.
  }
}
