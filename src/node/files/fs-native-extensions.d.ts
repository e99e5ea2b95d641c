/** It is pinned to 1.5.0, which has no types, because the binary of 1.6.0 crashes Node 20 as it loads. */
declare module 'fs-native-extensions' {
  /** False if another handle holds the lock. */
  export function tryLock(fd: number, offset?: number, length?: number): boolean;
}
