import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cutter, EVENT_END, LINE_END } from './cutter.ts';

const chunk = fc.string({ unit: fc.constantFrom('a', 'é', '\r', '\n'), minLength: 1, maxLength: 8 });
const steps = fc.array(fc.record({ chunk, wanted: fc.boolean(), insert: fc.boolean() }), { maxLength: 20 });

test.for([
  ['lines', LINE_END],
  ['events', EVENT_END],
] as const)('however cutting into %s is switched on and off, the bytes stay, and none is split', ([, ending]) => {
  const atEnd = new RegExp(`(?:^|${ending.source})$`);
  fc.assert(
    fc.property(steps, (script) => {
      let [out, wanted, inserted, ended] = ['', false, 0, false];
      const between = () => expect(ended || atEnd.test(out) || /^[\r\n]+$/.test(out), JSON.stringify(out)).toBe(true);
      const write = (bytes: Buffer) => void (out += bytes.toString('latin1'));
      const cutter = new Cutter(ending, {
        wanted: () => wanted,
        write,
        unit(bytes) {
          between();
          write(bytes);
          between();
        },
      });
      for (const step of script) {
        ({ wanted } = step);
        cutter.push(Buffer.from(step.chunk, 'latin1'));
        if (!step.insert) continue;
        cutter.insert(() => {
          between();
          inserted++;
        });
      }
      ended = true;
      cutter.end();
      expect(out).toBe(script.map((step) => step.chunk).join(''));
      expect(inserted).toBe(script.filter(({ insert }) => insert).length);
    }),
    { seed: 8, numRuns: 500 },
  );
});
