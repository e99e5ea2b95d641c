/**
 * One shared word by which an idle worker's need reaches a busy one in the middle of its slice. Most pieces that are given
 * away end at once, and each would otherwise cost the idle worker a slice of waiting. However many workers there are, a
 * ring is answered by one.
 */
export type Bell = Int32Array;

export function makeBell(): Bell | undefined {
  return typeof SharedArrayBuffer === 'undefined' ? undefined : new Int32Array(new SharedArrayBuffer(4));
}

export function ring(bell: Bell): void {
  Atomics.store(bell, 0, 1);
}

/** Whether it has rung, and this worker is the one to give some work away. */
export function answers(bell: Bell | undefined): boolean {
  return bell !== undefined && bell[0] === 1 && Atomics.exchange(bell, 0, 0) === 1;
}
