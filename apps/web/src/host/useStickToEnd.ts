import { useEffect, useState } from 'react';

const NEAR = 40;

/** A scrolling element follows its one child's growth, unless the person has scrolled up since `restart` changed. */
export function useStickToEnd(restart?: number) {
  const [scroller, ref] = useState<HTMLElement | null>(null);
  useEffect(() => {
    if (!scroller?.firstElementChild) return undefined;
    let [stuck, top] = [true, 0];
    const onScroll = () => {
      const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR;
      // Growth between a scroll and its event is not the person's doing.
      stuck = atEnd || (stuck && scroller.scrollTop >= top);
      top = scroller.scrollTop;
    };
    const observer = new ResizeObserver(() => stuck && scroller.scrollTo({ top: scroller.scrollHeight }));
    for (const each of [scroller, scroller.firstElementChild]) observer.observe(each);
    scroller.addEventListener('scroll', onScroll, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', onScroll);
    };
  }, [scroller, restart]);
  return { ref };
}
