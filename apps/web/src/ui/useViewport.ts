import { useLayoutEffect, useState } from 'react';

export interface Viewport {
  top: number;
  width: number;
  height: number;
}

/** The scroll position and inner size of the element that is given `ref`. */
export function useViewport() {
  const [element, ref] = useState<HTMLElement | null>(null);
  const [viewport, setViewport] = useState<Viewport>({ top: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    if (!element) return undefined;
    const measure = () => {
      const { scrollTop: top, clientWidth: width, clientHeight: height } = element;
      setViewport((old) =>
        old.top === top && old.width === width && old.height === height ? old : { top, width, height },
      );
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [element]);
  return { ref, element, viewport };
}
