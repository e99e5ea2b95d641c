// Both functions run in the page. Chromium forgets a notification if the list is read while it is still being put up, so the
// reading waits for those that are on their way.

/** Give this to the page before it loads. */
export function followNotifications() {
  const { showNotification } = ServiceWorkerRegistration.prototype;
  window.showing = [];
  ServiceWorkerRegistration.prototype.showNotification = function (...notification) {
    window.showing.push(showNotification.apply(this, notification));
    return window.showing.at(-1);
  };
}

/** The title and the body of each notification that the browser shows. */
export async function shownNotifications() {
  const registration = await navigator.serviceWorker.ready;
  await Promise.all(window.showing);
  return (await registration.getNotifications()).map(({ title, body }) => [title, body]);
}
