/** The open game. Only the game is saved, and not its play. */
import { EMPTY_SYMBOL, LIMITS, type Game } from '../../arcade/game';
import { GARDEN } from '../../arcade/games/garden';
import { fromGameDocument, makeGame, toGameDocument } from '../../formats/game';
import { counted } from '../../life/wording';
import type { Change } from '../../storage/item';
import { fileName } from '../page/output';
import type { Saving, Work } from '../saved/saving.svelte';
import { Workspace, type Opening } from '../saved/workspace.svelte';
import { register } from '../saved/workspaces.svelte';
import { session, type Session } from './session.svelte';

const THUMBNAIL_SIDE = 40;

/** A game and its item have one name, whichever of them it is given to. */
class SavedGame implements Work {
  /** Play stops when the page is left, so it is no job. */
  readonly running = false;

  constructor(
    readonly saving: Saving,
    private game: Game,
    private readonly player: Session,
  ) {}

  opened(): void {
    this.player.show(this.game, (game) => this.take(game));
  }

  renamed(name: string): void {
    if (shortened(name) !== this.game.name) this.player.edit({ name: shortened(name) });
  }

  pause(): void {}

  encode(): Change {
    const { rules, level } = this.game;
    const corner = level.slice(0, THUMBNAIL_SIDE).map((row) => [...row.slice(0, THUMBNAIL_SIDE)]);
    const thumbnail = corner.map((row) => row.map((symbol) => (symbol === EMPTY_SYMBOL ? '.' : 'o')).join(''));
    return { document: this.draft(), summary: counted(rules.length, 'rule'), thumbnail };
  }

  draft(): object {
    return toGameDocument(this.game);
  }

  file(): File {
    return new File([makeGame(this.game)], fileName(this.game.name, 'json'), { type: 'application/json' });
  }

  private take(game: Game): void {
    const isRenamed = game.name !== this.game.name;
    this.game = game;
    if (!isRenamed) void this.saving.edited();
    else if (game.name !== shortened(this.saving.name)) void this.saving.rename(game.name);
  }
}

export class ArcadeWorkspace extends Workspace<SavedGame> {
  constructor(private readonly player: Session) {
    async function restore(saving: Saving, draft?: unknown): Promise<SavedGame> {
      const game = fromGameDocument(draft ?? (await saving.item.readDocument()));
      const name = saving.isCalled(game.name) ? game.name : shortened(saving.name);
      return new SavedGame(saving, { ...game, name }, player);
    }
    super({ name: 'arcade', noun: 'game', first: () => openingOf(GARDEN, player), restore });
  }

  openGame(game: Game): Promise<void> {
    return this.open(openingOf(game, this.player));
  }
}

function openingOf(game: Game, player: Session): Opening<SavedGame> {
  return { name: game.name, source: game, make: (saving) => new SavedGame(saving, game, player) };
}

function shortened(name: string): string {
  return name.slice(0, LIMITS.name);
}

export const workspace = register(new ArcadeWorkspace(session));
