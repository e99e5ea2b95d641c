import { notices } from '../notices.svelte';

/** Says so when the service worker has fetched a newer version, which then waits. */
export async function announceUpdates(): Promise<void> {
  const registration = await navigator.serviceWorker?.ready;
  if (!registration) return;
  const announce = (): void => {
    if (!registration.waiting) return;
    notices.remark('A newer Lifesmith is ready. It takes over once all its tabs are closed', { general: true });
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', announce);
  registration.addEventListener('updatefound', follow);
  follow();
  announce();
}
