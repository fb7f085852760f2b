export interface Selectors {
  /** One row of the tool list. */
  toolRow: string;
  /** The area that shows a result. */
  result: string;
  /** The area that shows a server's question. */
  question: string;
}

export interface LongTask {
  end: number;
  ms: number;
}

export type InputType = 'click' | 'keydown' | 'input' | 'wheel';

/** Each `time` method arms a stopwatch that starts at the next click or key; `elapsed` is its reading. */
interface Probe {
  listPainted: Promise<number>;
  elapsed?: Promise<number>;
  timeMarker(area: 'result' | 'question', marker: string): void;
  timeField(name: string): void;
  timeTyping(): void;
  timeFilter(): void;
  timeChange(type: InputType, selector: string): void;
  /** Until Wirebench’s traffic query has tested every row. */
  timeSearch(): void;
}

declare global {
  interface Window {
    probe: Probe;
    reportTasks(tasks: LongTask[]): void;
  }
}

/** Runs inside the page before the product's own scripts, so it can use nothing else from this file. */
export function installProbe(selectors: Selectors): void {
  if (window !== window.top) return;
  const epoch = (time = performance.now()) => performance.timeOrigin + time;

  // Resolves just after the first frame in which the test holds has been painted. A ResizeObserver
  // fires after animation callbacks and layout; a message posted from it arrives after that frame's paint.
  const painted = (test: () => boolean) =>
    new Promise<number>((resolve) => {
      const frame = new ResizeObserver(() => {
        if (!test()) return;
        frame.disconnect();
        changes.disconnect();
        removeEventListener('input', checkNextFrame, true);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(epoch());
        port2.postMessage(0);
      });
      function checkNextFrame() {
        frame.disconnect();
        frame.observe(document.documentElement);
      }
      const changes = new MutationObserver(checkNextFrame);
      changes.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      // Typing changes a control's value without changing the document.
      addEventListener('input', checkNextFrame, true);
    });

  /** Whether the innermost element that holds the text is rendered. */
  function shows(element: Element, text: string): boolean {
    if (!element.textContent.includes(text)) return false;
    const inner = [...element.children].filter((child) => child.textContent.includes(text));
    return inner.length
      ? inner.some((child) => shows(child, text))
      : element.checkVisibility({ visibilityProperty: true });
  }
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const topRows = () =>
    all(selectors.toolRow)
      .slice(0, 10)
      .map((row) => row.textContent)
      .join();
  const textboxes = () => [...document.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>('input, textarea')];

  // Times from the event's own time stamp, so the wait in the input queue counts.
  function time(type: InputType, test: () => boolean): void {
    const start = new Promise<number>((resolve) => {
      addEventListener(type, (event) => resolve(epoch(event.timeStamp)), { capture: true, once: true });
    });
    window.probe.elapsed = Promise.all([start, painted(test)]).then(([from, to]) => to - from);
  }

  window.probe = {
    listPainted: painted(() => all(selectors.toolRow).some((row) => row.checkVisibility())),
    timeMarker: (area, marker) => time('click', () => all(selectors[area]).some((element) => shows(element, marker))),
    timeField: (name) =>
      time('click', () =>
        textboxes().some(
          (box) => (box.ariaLabel ?? box.labels?.[0]?.textContent)?.startsWith(name) && box.checkVisibility(),
        ),
      ),
    timeTyping() {
      const box = textboxes().find((candidate) => candidate === document.activeElement);
      const before = box?.value;
      time('keydown', () => box?.value !== before);
    },
    timeFilter() {
      const before = topRows();
      time('keydown', () => ![before, ''].includes(topRows()));
    },
    timeChange(type, selector) {
      const texts = () => all(selector).map((element) => element.textContent);
      const before = texts().join();
      time(type, () => texts().length > 0 && !texts().includes('') && texts().join() !== before);
    },
    timeSearch() {
      const unfiltered = () => document.querySelector('[aria-label="Traffic"]')?.ariaRowCount;
      const before = unfiltered();
      const said = () => all('.traffic-list > :is(.traffic-count, .traffic-empty)')[0]?.textContent;
      time('input', () => unfiltered() !== before && said()?.includes('searching') === false);
    },
  };

  // Sent out as they happen, because a frozen page cannot be asked afterwards.
  new PerformanceObserver((list) => {
    window.reportTasks(
      list.getEntries().map((task) => ({ end: epoch(task.startTime + task.duration), ms: task.duration })),
    );
  }).observe({ type: 'longtask' });
}
