import { Folds } from '@wirebench/wire';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Findings } from '../findings.ts';
import { GROUPS } from '../groups.ts';
import { Traffic } from '../test-traffic.ts';
import { APPS } from './cases/apps.ts';
import { BASE } from './cases/base.ts';
import type { Case, Either } from './cases/case.ts';
import { HTTP } from './cases/http.ts';
import { PATTERNS } from './cases/patterns.ts';
import { SHAPES } from './cases/shapes.ts';
import { SKILLS } from './cases/skills.ts';
import { TASK_EXTENSION } from './cases/tasks.ts';
import { SPEC_GROUPS } from './index.ts';

const CASES = [...BASE, ...SHAPES, ...PATTERNS, ...HTTP, ...APPS, ...SKILLS, ...TASK_EXTENSION];

function written([, , write, setup]: Case, planted: boolean): Traffic {
  const traffic = new Traffic({ ...setup, groups: SPEC_GROUPS });
  write(traffic, ((bad, good) => (planted ? bad : good)) as Either);
  return traffic;
}

for (const each of CASES) {
  const [rule, names, , , others = []] = each;
  const foundIn = (planted: boolean) =>
    written(each, planted).findings.all.flatMap((finding) =>
      others.includes(finding.rule) ? [] : [[finding.rule, finding.message]],
    );
  test(`${rule} fires once, alone, and names ${names}`, () => {
    expect(foundIn(true)).toEqual([[rule, expect.stringContaining(names)]]);
  });
  test(`${rule} stays quiet without the fault of ${names}`, () => {
    expect(foundIn(false)).toEqual([]);
  });
}

test('every rule has a case', () => {
  const covered = new Set(CASES.map(([rule]) => rule));
  expect(SPEC_GROUPS.flatMap(({ rules }) => rules.map(({ id }) => id)).filter((id) => !covered.has(id))).toEqual([]);
});

test('steps that are pushed late give the same findings as live ones', () => {
  for (const each of CASES)
    for (const traffic of [written(each, true), written(each, false)]) {
      const [folds, late] = [new Folds(), new Findings(SPEC_GROUPS, each[3]?.pace)];
      for (const step of traffic.events.map((event) => folds.push(event))) late.push(step);
      expect(late.all).toEqual(traffic.findings.all);
    }
});

/** The value with its `nth` part, counted depth first, replaced. */
function replaced(root: unknown, nth: number, replacement: unknown): unknown {
  const count = (value: unknown): number =>
    typeof value === 'object' && value !== null
      ? Object.values(value).reduce((sum: number, inner) => sum + count(inner), 1)
      : 1;
  let left = nth % count(root);
  const visit = (value: unknown): unknown => {
    if (left-- === 0) return replacement;
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner)]));
  };
  return visit(root);
}

test('no frame makes a rule throw, whatever is put in any part of it', () => {
  const recordings = CASES.map((each) => written(each, true).events).filter(
    (events) => JSON.stringify(events).length < 10_000,
  );
  const odd = fc.constantFrom<unknown>(
    undefined,
    null,
    '',
    '%',
    '__proto__',
    'constructor',
    -1,
    [],
    [null],
    [[]],
    {},
    { toString: 1 },
    [{ toString: 1 }],
    { $ref: '#' },
  );
  const change = fc.tuple(fc.nat(), fc.nat(), fc.oneof(odd, odd, fc.jsonValue({ maxDepth: 2 })), fc.boolean());
  const property = fc.property(
    fc.constantFrom(...recordings),
    fc.array(change, { minLength: 1, maxLength: 4, size: 'max' }),
    (events, changes) => {
      const traffic = new Traffic({ handshake: false, groups: GROUPS });
      for (const [index, event] of events.entries()) {
        const [, nth, value, masked] = changes.find(([back]) => events.length - 1 - (back % 4) === index) ?? [];
        if (event.type !== 'frame' || nth === undefined || event.encoding || /NaN|^\{$/.test(event.text))
          traffic.add(event);
        else
          traffic.add({
            ...event,
            text: JSON.stringify(replaced(JSON.parse(event.text), nth, value)) ?? '',
            masked: masked || undefined,
          });
      }
      for (const { message, seq } of traffic.findings.all)
        expect([message.length < 2000, traffic.findings.has(seq)]).toEqual([true, true]);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 1500 });
});
