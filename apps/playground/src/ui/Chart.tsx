import { type PlotOptions, plot } from '@observablehq/plot';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWidth } from './useWidth';

interface Props {
  /** What it shows, for those who cannot see it. */
  label: string;
  height: number;
  options: (width: number) => PlotOptions;
  /** It is drawn again when one of these changes. */
  inputs: unknown[];
  /** Draw at every change. Otherwise a chart leaves most frames to the curves while a slider moves. */
  eager?: boolean;
}

const REST_MILLISECONDS = 90;

/** An Observable Plot that fills its parent's width. */
export function Chart({ label, height, options, inputs, eager }: Props) {
  const [ref, width] = useWidth();
  const drawnAt = useRef(0);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    function draw() {
      if (width) element.replaceChildren(plot({ width, height, className: 'plot', ...options(width) }));
      element.ariaBusy = null;
      drawnAt.current = performance.now();
    }
    if (eager) return draw();
    element.ariaBusy = 'true';
    const timer = setTimeout(draw, drawnAt.current + REST_MILLISECONDS - performance.now());
    return () => clearTimeout(timer);
  }, [width, height, ...inputs]);
  return <div ref={ref} class="chart" role="img" aria-label={label} style={{ height: `${height}px` }} />;
}
