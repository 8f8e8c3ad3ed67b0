import { type PlotOptions, plot } from '@observablehq/plot';
import { useLayoutEffect } from 'preact/hooks';
import { useWidth } from './useWidth';

interface Props {
  /** What it shows, for those who cannot see it. */
  label: string;
  height: number;
  options: (width: number) => PlotOptions;
  /** It is drawn again when one of these changes. */
  inputs: unknown[];
}

/** An Observable Plot that fills its parent's width. */
export function Chart({ label, height, options, inputs }: Props) {
  const [ref, width] = useWidth();
  useLayoutEffect(() => {
    if (width) ref.current?.replaceChildren(plot({ width, height, className: 'plot', ...options(width) }));
  }, [width, height, ...inputs]);
  return <div ref={ref} class="chart" role="img" aria-label={label} style={{ height: `${height}px` }} />;
}
