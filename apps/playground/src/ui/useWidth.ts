import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A ref for an element, and that element's width. It is 0 until measured, and keeps its value while hidden. */
export function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth((old) => Math.floor(contentRect.width) || old));
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}
