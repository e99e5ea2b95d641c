/** What src/lib/storage needs of a browser: IndexedDB, and Web Locks that refuse at once where a browser would wait. */
import 'fake-indexeddb/auto';
import { vi } from 'vitest';

export const heldLocks = new Set();

async function request(name, _options, hold) {
  await new Promise(setImmediate);
  if (heldLocks.has(name)) throw new DOMException('the lock is taken', 'TimeoutError');
  heldLocks.add(name);
  await hold();
  heldLocks.delete(name);
}

const query = async () => ({ held: [...heldLocks].map((name) => ({ name })) });

/** Storage is full for the keys that `shouldFail` picks, until the spy that this gives is restored. */
export function failPuts(shouldFail = () => true) {
  const put = IDBObjectStore.prototype.put;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (shouldFail(key)) throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}

vi.stubGlobal('navigator', {
  locks: { request, query },
  storage: { persist: async () => true },
  hardwareConcurrency: 2,
});
