/** Settings that belong to this computer and its user, not to one piece of work. */
import { readPreference, writePreference } from '../storage/preferences';

/** State that starts as the user last left it. Whatever is assigned to it is kept under `prefix` and its name. */
export function remembered<Settings extends Record<string, number | boolean | string>>(
  prefix: string,
  defaults: Settings,
): Settings {
  const entries = Object.entries(defaults).map(([name, usual]) => {
    const text = readPreference(prefix + name) ?? String(usual);
    if (typeof usual === 'number') return [name, /^\d+$/.test(text) ? Number(text) : usual];
    return [name, typeof usual === 'boolean' ? text === 'true' : text];
  });
  const settings: Settings = $state(Object.fromEntries(entries));
  return new Proxy(settings, {
    set(target, name: string, value) {
      writePreference(prefix + name, String(value));
      return Reflect.set(target, name, value);
    },
  });
}
