/** A proof or a second opinion under way. It runs on behind other routes, for as long as its search is the open one. */
import type { Definition } from '../../engine/definition';
import type { Plan } from '../../engine/engine';
import type { Checks } from '../../engine/results/claim';
import { disagreement, prove, secondOpinion } from '../../jobs/checks/run';
import { despiteDeaths } from '../dead-workers';
import { notices } from '../notices.svelte';
import { download, fileName } from '../page/output';
import { preferences } from './preferences.svelte';
import type { Session } from './session.svelte';
import { openDoubterThread, openProverThread } from './threads';
import { workspace } from './workspace.svelte';

export class Checking {
  /** The size of the download so far. */
  bytes = $state(0);

  constructor(
    readonly session: Session,
    readonly kind: keyof Checks,
  ) {}

  /** Each piece becomes a blob at once, which the browser may keep on disk. */
  downloadProof(claim: Definition, statement: string): Promise<void> {
    return this.record(async () => {
      const { api, close } = openProverThread();
      const pieces: Blob[] = [];
      const keep = (_: string, piece: Uint8Array<ArrayBuffer>): void => {
        pieces.push(new Blob([piece]));
        this.bytes += piece.length;
      };
      const end = await api
        .open(claim, statement)
        .then(() => prove(api, keep, () => this.goesOn))
        .finally(close);
      if (end === 'found') throw disagreement('its formula has a model');
      if (end === 'stopped') return undefined;
      download(fileName(`${this.session.name} proof`, 'zip'), new Blob(pieces), 'application/zip');
      return { proof: true };
    });
  }

  askAnother(claim: Definition, plan: Plan): Promise<void> {
    return this.record(async () => {
      const threads = Array.from({ length: Math.max(1, preferences.workers) }, openDoubterThread);
      const workers = threads.map(({ api }) => api);
      const agrees = await secondOpinion(workers, claim, plan, () => this.goesOn).finally(() =>
        threads.forEach(({ close }) => close()),
      );
      return agrees ? { secondOpinion: plan.engine } : undefined;
    });
  }

  private get goesOn(): boolean {
    return workspace.checking === this && workspace.current === this.session;
  }

  private async record(check: () => Promise<Checks | undefined>): Promise<void> {
    workspace.checking = this;
    try {
      const passed = await despiteDeaths(check);
      if (passed) await this.session.noteChecks(passed);
      else if (workspace.current !== this.session) notices.remark(`The check of “${this.session.name}” was stopped`);
    } finally {
      if (workspace.checking === this) workspace.checking = undefined;
    }
  }
}
