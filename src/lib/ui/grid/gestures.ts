/** Turns mouse, pen, touch and keys into moves of a camera, and into pointer events in cell coordinates. */
import { arrowKeys, runKey } from '../keys';
import type { Camera } from './camera.svelte';

export interface GridPointer {
  /** `drag` lies between `down` and `up`. `cancel` replaces `up` when a second finger turns the stroke into a pinch. */
  phase: 'hover' | 'leave' | 'down' | 'drag' | 'up' | 'cancel';
  /** The cell under the pointer. */
  x: number;
  y: number;
  /** The button that began the stroke: 0 is the left and 2 the right. */
  button: number;
  event: PointerEvent;
}

export interface GestureTarget {
  camera: Camera;
  /** Whether dragging pans, with a click still reported as `down` and `up`. Otherwise drags are reported. */
  dragPans: boolean;
  report(pointer: GridPointer): void;
}

const MIDDLE_BUTTON = 1;
const CLICK_SLOP = 4;
const KEY_PAN = 60;
const WHEEL_PIXELS_PER_DOUBLING = 300;
const PIXELS_PER_WHEEL_LINE = 32;

export class Gestures {
  /** The last pixel of each pointer that is down. */
  private readonly pressed = new Map<number, { x: number; y: number }>();
  /** A finger that has just come down may be the first of a pinch, so its stroke waits until it moves or lifts. */
  private mode: 'stroke' | 'touch' | 'click' | 'pan' = 'pan';
  private button = 0;

  constructor(private readonly target: () => GestureTarget) {}

  down(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.pressed.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    if (this.pressed.size > 1) {
      if (this.mode === 'stroke') this.report('cancel', event);
      this.mode = 'pan';
      return;
    }
    this.button = event.button;
    if (event.button === MIDDLE_BUTTON || event.altKey) this.mode = 'pan';
    else if (this.target().dragPans) this.mode = 'click';
    else this.mode = event.pointerType === 'touch' ? 'touch' : 'stroke';
    if (this.mode === 'stroke') this.report('down', event);
  }

  move(event: PointerEvent): void {
    const last = this.pressed.get(event.pointerId);
    if (!last) return this.report('hover', event);
    const now = { x: event.offsetX, y: event.offsetY };
    const isWaiting = this.mode === 'click' || this.mode === 'touch';
    if (isWaiting && Math.hypot(now.x - last.x, now.y - last.y) < CLICK_SLOP) return;
    if (this.mode === 'touch') {
      this.mode = 'stroke';
      this.report('down', event, last);
    }
    if (this.mode === 'stroke') {
      this.pressed.set(event.pointerId, now);
      return this.report('drag', event);
    }
    this.mode = 'pan';
    const { camera } = this.target();
    const other = [...this.pressed.values()].find((pixel) => pixel !== last);
    camera.panBy((now.x - last.x) / this.pressed.size, (now.y - last.y) / this.pressed.size);
    if (other) {
      const spread = (from: typeof now): number => Math.max(1, Math.hypot(from.x - other.x, from.y - other.y));
      camera.zoomBy(spread(now) / spread(last), (now.x + other.x) / 2, (now.y + other.y) / 2);
    }
    this.pressed.set(event.pointerId, now);
  }

  /** Takes both `pointerup` and `pointercancel`. */
  up(event: PointerEvent): void {
    if (!this.pressed.delete(event.pointerId) || this.mode === 'pan') return;
    if (event.type === 'pointercancel') {
      if (this.mode === 'stroke') this.report('cancel', event);
      return;
    }
    if (this.mode !== 'stroke') this.report('down', event);
    this.report('up', event);
  }

  leave(event: PointerEvent): void {
    this.report('leave', event);
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    // A pinch on a touchpad comes as small wheel steps with Ctrl.
    const doublings = (-pixels * (event.ctrlKey ? 4 : 1)) / WHEEL_PIXELS_PER_DOUBLING;
    this.target().camera.zoomBy(2 ** Math.max(-1, Math.min(1, doublings)), event.offsetX, event.offsetY);
  }

  key(event: KeyboardEvent, fit?: () => void): void {
    const { camera } = this.target();
    const pan = (dx: number, dy: number): void => camera.panBy(-dx * KEY_PAN, -dy * KEY_PAN);
    const [zoomIn, zoomOut] = [2, 0.5].map((factor) => () => camera.zoomBy(factor));
    runKey(event, {
      ...arrowKeys(pan),
      ...arrowKeys(pan, 'Shift+'),
      '+': zoomIn,
      '=': zoomIn,
      '-': zoomOut,
      Home: fit,
    });
  }

  private report(
    phase: GridPointer['phase'],
    event: PointerEvent,
    pixel = { x: event.offsetX, y: event.offsetY },
  ): void {
    const { camera, report } = this.target();
    const [x, y] = [Math.floor(camera.planeX(pixel.x)), Math.floor(camera.planeY(pixel.y))];
    report({ phase, x, y, button: this.button, event });
  }
}
