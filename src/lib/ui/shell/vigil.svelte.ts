/** Two opt-in aids for long work: the screen stays awake while a job runs, and a notification says when one stops. */
import { on } from 'svelte/events';
import { readPreference, writePreference } from '../../storage/preferences';
import { RunError } from '../../life/errors';
import { jobs } from '../running.svelte';
import type { Work } from '../saved/saving.svelte';

class Vigil {
  awake = $state(readPreference('awake') !== undefined);
  notifies = $state(readPreference('notifies') !== undefined);

  async toggleAwake(): Promise<void> {
    if (!navigator.wakeLock) throw new RunError('this browser cannot keep the screen awake here');
    this.awake = !this.awake;
    writePreference('awake', this.awake ? 'yes' : undefined);
  }

  async toggleNotifies(): Promise<void> {
    if (!this.notifies && (await window.Notification?.requestPermission()) !== 'granted') {
      throw new RunError('the browser does not allow notifications from this site');
    }
    this.notifies = !this.notifies;
    writePreference('notifies', this.notifies ? 'yes' : undefined);
  }

  /** Call this once, while the layout is being set up. */
  watch(): void {
    const wantsLock = $derived(this.awake && jobs.running.length > 0);
    $effect(() => (wantsLock ? holdWakeLock() : undefined));

    let before: Work[] = [];
    $effect(() => {
      const stopped = before.filter((job) => !jobs.running.includes(job));
      before = jobs.running;
      if (this.notifies && !document.hasFocus()) stopped.forEach(notify);
    });
  }
}

/** The browser takes the lock away whenever the tab is hidden. */
function holdWakeLock(): () => void {
  const request = (): Promise<WakeLockSentinel | void> => navigator.wakeLock.request().catch(() => {});
  let lock = request();
  const stopListening = on(document, 'visibilitychange', () => document.hidden || (lock = request()));
  return () => {
    stopListening();
    void lock.then((sentinel) => sentinel?.release());
  };
}

/** Phones show only the notifications of a service worker. */
async function notify({ saving, summary = 'It has stopped.' }: Work): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  await registration.showNotification(`Lifesmith: ${saving.name}`, { body: summary });
}

export const vigil = new Vigil();
