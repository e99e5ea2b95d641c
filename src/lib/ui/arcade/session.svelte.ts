/** The open game: its play, its edits and their history. It outlives the page, so a visit to another tool loses nothing. */
import { checkGame } from '../../arcade/check';
import { compile } from '../../arcade/compile';
import { carriedOver, painted } from '../../arcade/edits';
import type { Game, GameRule } from '../../arcade/game';
import { GARDEN } from '../../arcade/games/garden';
import type { Buttons } from '../../arcade/input';
import { buttonsAwaited, planTick, tick, type TickPreview } from '../../arcade/tick';
import { pointAt, startWorld, type World } from '../../arcade/world';
import type { Cell } from '../grid/stroke';
import { History } from '../history.svelte';
import { notices } from '../notices.svelte';
import { Controls, MENU } from './controls';
import { speaker } from './speaker.svelte';

/** A game that falls further behind its speed than this slows down instead of catching up. */
const MAX_LAG_MS = 50;
const LONGEST_SLIDE_MS = 120;
const SHORTEST_SLIDE_MS = 50;

interface Moment {
  game: Game;
  world: World;
}

export class Session {
  game = $state.raw(GARDEN);
  world = $state.raw(startWorld(GARDEN));
  running = $state(false);
  /** The cell value that the pointer paints, if it paints. */
  brush = $state<number>();
  /** The number of the rule that is being edited. */
  openRule = $state<number>();
  /** The buttons that the next step of a paused game will see. */
  pending = $state<Buttons>(0);
  /** The moves of the last tick, and the share of their way that they have still to slide. */
  slide = $state.raw<{ moves: Int16Array; left: number }>();
  /** Where the arrows last made something happen. The view follows it. */
  spotlight = $state.raw<Cell>();
  readonly history = new History<Moment>();
  readonly controls = new Controls();

  private started = $state(false);
  private lastTick = 0;
  private onedit: (game: Game) => void = () => {};

  readonly program = $derived(compile(this.game));

  readonly phase = $derived.by(() => {
    if (this.world.ending) return 'finished';
    if (this.running) return 'running';
    return this.started || this.world.tick > 0 ? 'paused' : 'ready';
  });

  /** What the next step of a paused game will do. */
  readonly plan = $derived.by((): TickPreview | undefined => {
    try {
      return this.phase === 'paused' ? planTick(this.program, this.world, this.pending) : undefined;
    } catch {
      // The step itself will say why it cannot be taken.
      return undefined;
    }
  });

  /** Goes over to another game. `onedit` is given that game after each change. */
  show(game: Game, onedit: (game: Game) => void): void {
    [this.game, this.onedit] = [game, onedit];
    this.brush = this.openRule = undefined;
    this.history.clear();
    this.reset();
  }

  start(): void {
    if (this.world.ending) this.reset();
    speaker.wake();
    this.controls.forgetTaps();
    this.pending = 0;
    this.lastTick = performance.now();
    this.running = this.started = true;
  }

  pause(): void {
    this.running = false;
    this.slide = undefined;
  }

  toggle(): void {
    if (this.running) this.pause();
    else this.start();
  }

  step(): void {
    if (this.world.ending) return;
    speaker.wake();
    this.advance(this.pending);
    this.pending = 0;
    this.pause();
  }

  reset(): void {
    this.pause();
    this.started = false;
    this.spotlight = undefined;
    this.pending = 0;
    this.world = startWorld(this.game);
  }

  /** Says what a key, a finger or the gamepads hold down. */
  hold(source: string, buttons: Buttons): void {
    const pressed = this.controls.hold(source, buttons, performance.now());
    if (pressed & MENU) this.toggle();
    else if (this.phase === 'paused') this.pending ^= pressed;
  }

  /** Runs the ticks that are due. Call it once for each frame. */
  frame(now: number): void {
    if (!this.running) return;
    const interval = 1000 / this.game.speed;
    this.lastTick = Math.max(this.lastTick, now - interval - MAX_LAG_MS);
    while (this.running && now - this.lastTick >= interval) {
      this.lastTick += interval;
      this.advance(this.controls.read(now, buttonsAwaited(this.program, this.world)));
    }
    const left = interval < SHORTEST_SLIDE_MS ? 0 : 1 - (now - this.lastTick) / Math.min(interval, LONGEST_SLIDE_MS);
    this.slide = this.slide && left > 0 ? { moves: this.slide.moves, left } : undefined;
  }

  /** Changes the game while its play goes on. A change that is refused is explained, and gives false. */
  edit(changes: Partial<Game>): boolean {
    const game = { ...this.game, ...changes };
    try {
      checkGame(game);
    } catch (error) {
      notices.error(error);
      return false;
    }
    this.history.record(this.moment());
    this.enter({ game, world: carriedOver(this.world, this.game, game) });
    this.save();
    return true;
  }

  editRule(number: number, changes: Partial<GameRule>): boolean {
    return this.edit({ rules: this.game.rules.with(number, { ...this.game.rules[number], ...changes }) });
  }

  /** A picture takes several clicks, and half of one may wreck the level. So the game waits meanwhile. */
  paintRule(number: number, rule: GameRule): void {
    if (this.running) notices.remark('paused while you paint the rule. Continue tries it');
    this.pause();
    this.editRule(number, rule);
  }

  /** A stroke is this, any number of calls of `paint`, and `save`. It is undone as a whole. */
  beginStroke(): void {
    this.history.record(this.moment());
  }

  paint(cells: Cell[], value: number): void {
    this.enter(painted(this.moment(), cells, value));
  }

  /** Play goes back too, to the moment of the edit, so that a rule which wrecked the level does no lasting harm. */
  travel(way: 'undo' | 'redo'): void {
    if (!(way === 'undo' ? this.history.canUndo : this.history.canRedo)) return;
    this.enter(this.history[way](this.moment()));
    this.save();
  }

  save(): void {
    this.onedit(this.game);
  }

  private moment(): Moment {
    return { game: this.game, world: this.world };
  }

  private enter({ game, world }: Moment): void {
    this.game = game;
    this.world = world;
    this.slide = undefined;
    if (world.ending) this.pause();
    if ((this.brush ?? 0) > game.types.length) this.brush = undefined;
    if ((this.openRule ?? -1) >= game.rules.length) this.openRule = undefined;
  }

  private advance(buttons: Buttons): void {
    try {
      const { world, sounds, moves, steered } = tick(this.program, this.world, buttons);
      this.world = world;
      this.slide = { moves, left: 1 };
      if (steered !== undefined) this.spotlight = pointAt(world, steered);
      if (world.ending) sounds.add(world.ending === 'win' ? 'fanfare' : 'sigh');
      for (const sound of sounds) speaker.play(sound);
      if (world.ending) this.pause();
    } catch (error) {
      this.pause();
      notices.error(error);
    }
  }
}

export const session = new Session();
