import { makeRle } from '../../formats/patterns/rle-writer';
import { restoreSearch, SaveWriter } from '../../formats/ships/save';
import { LifeObject } from '../../objects/object';
import { objectsIn } from '../../objects/splitting';
import { verdictOf } from '../../ships/results/verdict';
import { ShipSearch } from '../../ships/search';
import type { ShipSettings } from '../../ships/settings';
import { ShipRun, type RunEnd } from '../ships/run';
import { Finds } from './finds';
import { LEAST_SLICES, type Outcome, type Setting, type Turn } from './turn';

/** Between turns a tree is kept only as the records of its save, which take a fraction of its memory. */
export class ShipTurn implements Turn {
  private tree: { search: ShipSearch; writer: SaveWriter; run: ShipRun } | undefined;
  private end: RunEnd | undefined;
  private readonly finds: Finds | undefined;
  /** So many of the tree's ships have been given to `finds`. */
  private sifted = 0;

  constructor(
    private readonly settings: ShipSettings,
    private readonly setting: Setting,
    private readonly memoryMib: number,
  ) {
    this.finds = setting.sieve && new Finds(setting.sieve, setting.table.at(setting.entry));
  }

  async play(): Promise<void> {
    const { table, entry, workers, startClock, isOver } = this.setting;
    const records = table.trees.get(entry)?.records;
    const search = records ? await restoreSearch(records) : new ShipSearch(this.settings);
    if (this.end) return;
    let slices = 0;
    const run = new ShipRun(search, {
      threads: workers.map((api) => ({ api, close() {} })),
      memoryMib: this.memoryMib,
      afterSlice: () => {
        startClock();
        this.sift(search);
        const hasShip = !this.finds && search.catalogue.ships.length > 0;
        return !hasShip && (slices++ < LEAST_SLICES || !isOver(this.finds?.count ?? 0));
      },
    });
    this.tree = { search, writer: new SaveWriter(search, records !== undefined), run };
    this.end = await run.run();
  }

  stop(): void {
    this.end ??= 'stopped';
    this.tree?.run.stop();
  }

  outcome(): Outcome {
    const { tree, finds } = this;
    const [ship] = tree?.search.catalogue.ships ?? [];
    if (!finds) return ship ? { result: 'found', rle: makeRle(ship, this.settings.rule) } : this.ending();
    if (tree) this.sift(tree.search);
    return finds.outcome(this.ending());
  }

  private sift({ catalogue }: ShipSearch): void {
    while (this.finds && this.sifted < catalogue.ships.length) {
      for (const part of objectsIn(catalogue.periodicAt(this.sifted++))) this.finds.add(new LifeObject(part));
    }
  }

  /** How it stands with no find. What the tree has gained goes into the table. */
  private ending(): Outcome {
    const { tree, settings, end } = this;
    if (tree && end === 'finished') {
      const { findings } = tree.search;
      // Ships that were left out, or groups of them, may hide another ship, and a mending is never exhaustive.
      const isPlain = findings.ships === 0 && !findings.metGroups;
      const isCovered = settings.maxWidth !== undefined && !findings.mends;
      if (isCovered && isPlain) return { result: 'none' };
      return { result: isCovered && this.finds?.count ? 'found' : 'open', message: verdictOf(settings, findings) };
    }
    for (const record of tree?.writer.takeRecords() ?? []) this.setting.table.addToTree(this.setting.entry, record);
    const message = end === 'memory' ? `its tree reached ${this.memoryMib} MiB; search it on its own` : undefined;
    return { result: 'open', message };
  }
}
