import { EMPTY_SYMBOL, LIMITS, type Game } from '../../arcade/game';
import { fromGameDocument, toGameDocument } from '../../formats/game';
import { counted } from '../../life/wording';
import { SavedItem } from '../../storage/item';
import { openItem } from '../../storage/library';
import { nameInAddress } from '../page/arrivals';
import { SaveState } from '../saved/saving.svelte';

const THUMBNAIL_SIDE = 40;

/** Where the open game is saved. An example has no saved item until it is edited. */
export class Shelf {
  state = $state.raw<SaveState>();
  private item: SavedItem | undefined;
  /** The game's name at the last save. While that stays the same, a name given in the list of saved items stands. */
  private name: string | undefined;

  open(id: string): Promise<Game> {
    return openItem('arcade', id, async (item) => {
      const game = fromGameDocument(await item.readDocument());
      this.hold(item);
      this.name = item.entry.name.slice(0, LIMITS.name);
      return { ...game, name: this.name };
    });
  }

  async save(game: Game): Promise<void> {
    const item = this.item ?? SavedItem.create('arcade', game.name);
    if (!this.item) this.hold(item);
    const renaming = game.name === this.name ? {} : { name: game.name };
    this.name = game.name;
    const summary = counted(game.rules.length, 'rule');
    await item.write({ document: toGameDocument(game), summary, thumbnail: thumbnailOf(game), ...renaming });
  }

  /** Lets go of the saved item, so that the next save makes a new one. */
  close(): void {
    this.hold(undefined);
  }

  showInAddress(): void {
    nameInAddress('arcade', this.item?.id);
  }

  private hold(item: SavedItem | undefined): void {
    if (item !== this.item) void this.item?.close();
    this.item = item;
    this.state = item && new SaveState(item);
    if (item) item.ondelete = () => this.close();
    this.showInAddress();
  }
}

function thumbnailOf({ level }: Game): string[] {
  const corner = level.slice(0, THUMBNAIL_SIDE).map((row) => [...row.slice(0, THUMBNAIL_SIDE)]);
  return corner.map((row) => row.map((symbol) => (symbol === EMPTY_SYMBOL ? '.' : 'o')).join(''));
}
