import { least, mean, sort } from 'd3-array';
import { useRef } from 'preact/hooks';
import { type Point, unusedId } from '../data/points';
import { roundWithin, type State, type Update } from '../state';
import type { Frame } from './frame';

export interface Editing {
  state: State;
  update: Update;
  points: Point[];
  chosen?: Point;
  choose: (id: number | undefined) => void;
  /** Adds, moves or removes a point. */
  place: (id: number, at: readonly number[] | null) => void;
}

/** In pixels: how near a press must be to take hold of something, and how far a key moves a point. */
const [MOUSE_REACH, TOUCH_REACH, KEY_STEP] = [10, 18, 8];
const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The handlers with which pointer and keyboard add, move and remove points. `handle` is the query's pixel, if shown. */
export function useEditing({ state, update, points, chosen, choose, place }: Editing, frame: Frame, handle?: number[]) {
  const grip = useRef<Point | 'query' | undefined>(undefined);
  const gripped = useRef(false);
  const pixelOf = ({ at }: Point) => [frame.x(at[0]), frame.y(at[1])];
  const distance = (a: number[], b: number[]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const nearest = (pixel: number[]) => least(points, (point) => distance(pixelOf(point), pixel));
  const positionAt = (pixel: number[]) => frame.invert(pixel).map((value, j) => roundWithin(value, frame.ranges[j]));
  const move = ({ id, at }: Point, pixel: number[]) => place(id, [...positionAt(pixel), ...at.slice(2)]);

  function add(pixel: number[]) {
    // On a surface a click gives only the inputs, so y starts as the nearest point's.
    const y = nearest(pixel)?.at.slice(2) ?? frame.ranges.slice(2).map((range) => mean(range) as number);
    const id = unusedId(points, state.edits);
    place(id, [...positionAt(pixel), ...y]);
    choose(id);
  }

  function pointerAt({ clientX, clientY, currentTarget }: MouseEvent): number[] {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function findGrip(event: PointerEvent) {
    const pixel = pointerAt(event);
    const reach = event.pointerType === 'touch' ? TOUCH_REACH : MOUSE_REACH;
    if (handle && distance(handle, pixel) <= reach) return 'query';
    const point = nearest(pixel);
    return point && distance(pixelOf(point), pixel) <= reach ? point : undefined;
  }

  return {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      grip.current = findGrip(event);
      gripped.current = grip.current !== undefined;
      if (grip.current) (event.currentTarget as Element).setPointerCapture(event.pointerId);
      if (typeof grip.current === 'object') choose(grip.current.id);
    },
    // A finger on a point drags it, and anywhere else scrolls the page.
    onTouchStart: (event: TouchEvent) => grip.current && event.preventDefault(),
    onPointerMove(event: PointerEvent) {
      const pixel = pointerAt(event);
      if (grip.current === 'query') update((now) => ({ ...now, query: positionAt(pixel).slice(0, now.query.length) }));
      else if (grip.current) move(grip.current, pixel);
      else (event.currentTarget as HTMLElement).style.cursor = findGrip(event) ? 'grab' : '';
    },
    onLostPointerCapture() {
      grip.current = undefined;
    },
    onClick(event: MouseEvent) {
      const [x, y] = pointerAt(event);
      if (!gripped.current && x >= frame.left && x <= frame.right && y >= frame.top && y <= frame.bottom) add([x, y]);
    },
    onKeyDown(event: KeyboardEvent) {
      const arrow = ARROWS[event.key];
      const from = chosen ? pixelOf(chosen) : [(frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (arrow && event.shiftKey) {
        if (chosen) move(chosen, [from[0] + KEY_STEP * arrow[0], from[1] + KEY_STEP * arrow[1]]);
      } else if (arrow?.[0]) {
        const order = sort(points, ({ at }) => at[0]);
        choose((chosen ? order.at((order.indexOf(chosen) + arrow[0]) % order.length) : nearest(from))?.id);
      } else if (event.key === 'Enter') add([from[0] + 2 * KEY_STEP, from[1]]);
      else if (chosen && (event.key === 'Delete' || event.key === 'Backspace')) place(chosen.id, null);
      else if (event.key === 'Escape') choose(undefined);
      else return;
      event.preventDefault();
    },
  };
}
