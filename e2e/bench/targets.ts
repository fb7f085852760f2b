/** One figure's medians. `ownFigure` gives another of Wirebench's figures from the same run. */
export interface Comparison {
  wirebench: number;
  inspector: number | undefined;
  ownFigure: (figure: string) => number | undefined;
}

export interface Target {
  text: string;
  /** Undefined when the run lacks the figure to compare with. */
  met(comparison: Comparison): boolean | undefined;
}

const FRAME_MS = 1000 / 60;

const ofInspector = (share: number, text: string): Target => ({
  text,
  met: ({ wirebench, inspector }) => (inspector === undefined ? undefined : wirebench <= inspector * share),
});
const times = (factor: number) => ofInspector(1 / factor, `${factor}x`);
const atMost = (most: number, unit = 'ms'): Target => ({
  text: `at most ${most} ${unit}`,
  met: ({ wirebench }) => wirebench <= most,
});

const ofAMillion = (scenario: string): Record<string, Target> => ({
  [`${scenario}: scroll to painted`]: atMost(50),
  [`${scenario}: select to painted`]: atMost(50),
  [`${scenario}: slowest field filter`]: atMost(300),
  [`${scenario}: bridge memory`]: atMost(500, 'MB'),
  [`${scenario}: page heap`]: atMost(150, 'MB'),
});

const asFastAsACall: Target = {
  text: 'within a frame of a call',
  met({ wirebench, ownFigure }) {
    const call = ownFigure('echo: Run to painted');
    return call === undefined ? undefined : wirebench <= call + FRAME_MS;
  },
};

/** The headline figures, by scenario and label. */
export const TARGETS: Record<string, Target> = {
  'launch: launch to list': times(3),
  'launch: bridge memory': ofInspector(0.7, 'at most 0.7 of it'),
  'echo: Run to painted': times(3),
  'questions: Accept to next question': asFastAsACall,
  'form-200: click to form': atMost(200),
  'form-200: key to painted': atMost(50),
  'tools-5000: launch to list': times(6),
  'tools-5000: filter key to painted': times(10),
  'toolbox-5000: link click to painted': atMost(300),
  'toolbox-5000: switch to painted': atMost(50),
  'toolbox-5000: filter key to painted': atMost(50),
  'flood-100k: Run to painted': times(25),
  'flood-100k: longest task': atMost(100),
  'flood-100k: notifications kept': { text: 'all', met: ({ wirebench }) => wirebench === 100_000 },
  'big-text: Run to painted': times(7),
  'big-json: Run to painted': times(5),
  ...ofAMillion('million-live'),
  ...ofAMillion('million-mixed'),
  ...ofAMillion('million-calls'),
  ...ofAMillion('million-rounds'),
  'cli: one call': times(3),
  'check-5000: start to exit': atMost(2000),
  'install: on disk': times(6),
};
