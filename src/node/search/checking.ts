/** `--proof` and `--second-opinion`: the checks of a "none" or of a minimum. */
import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, type FileHandle } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Definition } from '../../lib/engine/definition';
import { objectiveOf } from '../../lib/engine/goal';
import { ENGINES, type EngineName } from '../../lib/engine/options';
import { checkClaimable, claimOf, secondPlan, type Checks } from '../../lib/engine/results/claim';
import { startSearch, type Search, type SearchState } from '../../lib/engine/search';
import { Doubter } from '../../lib/jobs/checks/doubter';
import { Prover } from '../../lib/jobs/checks/prover';
import { disagreement, PROOF_FILES, prove, secondOpinion, type ProofEnd } from '../../lib/jobs/checks/run';
import { InputError, isInputError, RunError } from '../../lib/life/errors';
import type { Shell } from '../command';
import { cannotWrite, draftBeside } from '../files/output';
import type { SearchOptions } from '../options';
import { inThisThread, Threads } from '../threads';

export class Checking {
  private readonly had: Checks = {};
  private readonly prover = new Prover();
  private readonly signal: AbortSignal;

  /** Refuses, before any searching, what could not be checked. */
  constructor(
    private readonly search: Search,
    private readonly options: SearchOptions,
    private readonly shell: Omit<Shell<never>, 'print'>,
  ) {
    checkClaimable(search);
    if (options.secondOpinion && ENGINES.some((engine) => !secondPlan(search.definition, engine))) {
      throw new InputError('only one engine takes this search, so there is none to give a second opinion');
    }
    if (options.proof !== undefined) this.prover.open(search.definition);
    this.signal = shell.stopSignal();
  }

  /**
   * Where a new search is to be the learning engine's, its proof does for that search too. Gives the state of the search
   * if it is so exhausted.
   */
  async begin(isNew: boolean): Promise<SearchState | undefined> {
    const { search, options } = this;
    const { proof, engine } = options;
    if (proof === undefined) return undefined;
    await writing(proof, () => mkdir(proof, { recursive: true }));
    if (!isNew || engine !== 'learning' || objectiveOf(search.goal)) return undefined;
    const start = performance.now();
    if ((await this.writeProof(proof)) !== 'proved') return undefined;
    this.had.proof = true;
    return { ...startSearch(search, { engine }), units: [], seconds: (performance.now() - start) / 1000 };
  }

  /** Checks whatever the search claims, and gives the checks that ran to their end. */
  async finish(state: SearchState): Promise<Checks> {
    const { had, options, shell } = this;
    const claim = claimOf(this.search, state);
    if (claim && options.secondOpinion) await this.askAnother(claim, state.plan!.engine);
    if (options.proof === undefined || had.proof) return had;
    if (claim) {
      this.prover.open(claim);
      const end = await this.writeProof(options.proof);
      if (end === 'found') throw disagreement('its formula has a model');
      if (end === 'proved') return { ...had, proof: true };
      shell.tell('the search is exhausted, but it was stopped before its proof was whole, so none is written');
    }
    if (existsSync(join(options.proof, PROOF_FILES.proof)))
      shell.tell(`the proof in ${options.proof} is of an earlier run`);
    return had;
  }

  private goesOn(doing: string): boolean {
    const seconds = (performance.now() - this.shell.startedAt) / 1000;
    this.shell.progress?.show(`${doing}, ${Math.floor(seconds)} s`);
    return !this.signal.aborted && seconds < (this.options.timeLimit ?? Infinity);
  }

  private async askAnother(claim: Definition, first: EngineName): Promise<void> {
    const { workers = availableParallelism() } = this.options;
    const plan = secondPlan(claim, first)!;
    const threads = new Threads();
    const doubters = Array.from({ length: workers }, () =>
      workers === 1 ? inThisThread(new Doubter()).api : threads.open<Doubter>('doubter').api,
    );
    const goesOn = (): boolean => this.goesOn(`asking the ${plan.engine} engine for a second opinion`);
    if (await secondOpinion(doubters, claim, plan, goesOn).finally(() => threads.close()))
      this.had.secondOpinion = plan.engine;
    else this.shell.tell('the search is exhausted, but its second opinion was stopped before the end');
  }

  /** Both files are drafts until the proof is whole, so an earlier pair is replaced whole or not at all. */
  private writeProof(folder: string): Promise<ProofEnd> {
    const paths = [PROOF_FILES.formula, PROOF_FILES.proof].map((name) => join(folder, name));
    const drafts = paths.map(draftBeside);
    const handles: FileHandle[] = [];
    const write = async (): Promise<ProofEnd> => {
      for (const draft of drafts) handles.push(await open(draft, 'wx'));
      const end = await prove(
        inThisThread(this.prover).api,
        (file, piece) => handles[file === 'formula' ? 0 : 1].writeFile(piece),
        () => this.goesOn('writing the proof'),
      );
      if (end !== 'proved') return end;
      for (const handle of handles) await handle.close();
      await rm(paths[1], { force: true });
      for (const [at, draft] of drafts.entries()) await rename(draft, paths[at]);
      return end;
    };
    return writing(folder, write).finally(async () => {
      await Promise.allSettled(handles.map((handle) => handle.close()));
      await Promise.allSettled(drafts.map((draft) => rm(draft)));
    });
  }
}

async function writing<Result>(folder: string, write: () => Promise<Result>): Promise<Result> {
  try {
    return await write();
  } catch (error) {
    throw isInputError(error) || error instanceof RunError ? error : cannotWrite(folder, error);
  }
}
