import { useCallback } from 'react';

const NEAR = 40;

/** For a scrolling element with one child: it follows the child's growth, unless the person has scrolled away. */
export function useStickToEnd() {
  const ref = useCallback((scroller: HTMLElement | null) => {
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
    return () => observer.disconnect();
  }, []);
  return { ref };
}
