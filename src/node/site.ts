/** Saved work belongs to an origin, so the app is always served on one port unless the user names another. */
export const DEFAULT_PORT = 4323;
export const DEFAULT_ADDRESS = `http://localhost:${DEFAULT_PORT}/`;

/** The root of the app, with its closing slash. */
export function siteAt(baseUrl = DEFAULT_ADDRESS): string {
  return baseUrl.replace(/\/?(index\.html)?(#.*)?$/, '/');
}
