import { useEffect, useState } from 'react';

const NEAR = 40;

/** A scrolling element follows its one child's growth, unless the person has scrolled up since `restart` changed. */
export function useStickToEnd(restart?: number) {
  const [scroller, ref] = useState<HTMLElement | null>(null);
  useEffect(() => {
    if (!scroller?.firstElementChild) return undefined;
    const range = () => scroller.scrollHeight - scroller.clientHeight;
    let [stuck, observed] = [true, -1];
    const onScroll = () => {
      // A scroll that comes with a change of size is the browser's doing, and not the person's.
      stuck = range() - scroller.scrollTop < NEAR || (stuck && range() !== observed);
    };
    const onWheel = ({ deltaY }: WheelEvent) => void (stuck &&= deltaY >= 0 || range() === 0);
    const observer = new ResizeObserver(() => {
      observed = range();
      if (stuck) scroller.scrollTo({ top: observed });
    });
    for (const each of [scroller, scroller.firstElementChild]) observer.observe(each);
    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    scroller.addEventListener('scroll', onScroll, options);
    scroller.addEventListener('wheel', onWheel, options);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [scroller, restart]);
  return { ref };
}
