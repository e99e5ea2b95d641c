/**
 * Keeps one whole version of the site for use offline. A newer version waits until every tab of the older one has
 * closed, so an update never interrupts a search, and a page never loads code of another version.
 */
/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
/// <reference types="@sveltejs/kit" />
import { base, build, files, prerendered, version } from '$service-worker';
import { ISOLATION_HEADERS } from './lib/jobs/isolation';

declare const self: ServiceWorkerGlobalScope;

/** Other copies of the site may live under other paths of this origin. */
const PREFIX = `lifesmith ${base}/ `;
const CACHE = PREFIX + version;

async function storeSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([...build, ...files, ...prerendered].map((path) => new Request(path, { cache: 'no-cache' })));
}

async function dropOlderVersions(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  // A page's own addresses are relative, and hold only after the slash.
  if (prerendered.includes(`${pathname}/`)) return Response.redirect(`${pathname}/${search}`);
  const stored = await caches.match(pathname, { cacheName: CACHE, ignoreVary: true });
  return stored ? isolated(stored) : fetch(request);
}

/** A static host cannot be relied on to send these headers. */
function isolated({ body, status, headers }: Response): Response {
  return new Response(body, { status, headers: { ...Object.fromEntries(headers), ...ISOLATION_HEADERS } });
}

self.addEventListener('install', (event) => event.waitUntil(storeSite()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderVersions()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(self.registration.scope.slice(0, -1))) {
    event.respondWith(answer(event.request));
  }
});
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.matchAll({ type: 'window' }).then(([tab]) => tab?.focus()));
});
