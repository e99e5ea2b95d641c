/**
 * Lets a test set the pace of the real search and ship workers, so that it can act in the middle of a search however
 * fast the machine is. Messages to the workers wait, in order and unchanged, until the test lets them through.
 */
import { expect } from '@playwright/test';
import { status } from './page.js';

export function installGate() {
  const waiting = [];
  const workers = new Set();
  let allowed = 0;
  const deliver = () => {
    for (; allowed > 0 && waiting.length > 0; allowed--) waiting.shift()();
  };
  window.gate = {
    allow(messages) {
      allowed = messages;
      deliver();
    },
    answers: () => [...workers].map((worker) => worker.answers),
  };
  window.Worker = class extends Worker {
    answers = 0;

    constructor(address, options) {
      super(address, options);
      if (!/\/(search|ships)-[^/]*$/.test(address)) return;
      workers.add(this);
      this.addEventListener('message', () => this.answers++);
    }

    postMessage(...message) {
      if (!workers.has(this)) return super.postMessage(...message);
      waiting.push(() => super.postMessage(...message));
      deliver();
    }

    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
}

const allow = (page, messages) => page.evaluate((messages) => window.gate.allow(messages), messages);

/** From the next load on, and again after every load, the workers stand still. */
export const holdWorkers = (page) => page.addInitScript(installGate);
export const releaseWorkers = (page) => allow(page, Infinity);
/** How many messages each living worker has sent. */
export const answersOfWorkers = (page) => page.evaluate(() => window.gate.answers());

/** Lets the workers do a few slices at a time until `isReached` gives true. They then stand still again. */
export async function workUntil(page, isReached, message, slices = 1) {
  const step = async () => {
    const reached = await isReached();
    await allow(page, reached ? 0 : slices);
    return reached;
  };
  await expect.poll(step, { intervals: [100], message }).toBe(true);
}

/** The number of solutions or ships in Status. */
export async function found(page) {
  return Number(/(\d+) (solution|ship)/.exec(await status(page).textContent())?.[1] ?? 0);
}

export async function findMore(page) {
  const before = await found(page);
  await workUntil(page, async () => (await found(page)) > before, `more than ${before} are found`);
}
