// The validator compares JavaScript numbers, which cannot tell 64-bit integers apart. Each such integer is given a
// double of its own, in the same order, so that bounds, `enum`, `const` and `uniqueItems` come out exact.

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const LONG_INTEGER = /^-?\d{16,300}$/;

function nextDouble(after: number): number {
  const bits = new BigUint64Array(new Float64Array([after]).buffer).map((word) => word + 1n);
  return new Float64Array(bits.buffer)[0] ?? after;
}

export interface StandIns {
  /** JSON.parse, with each large integer replaced by its stand-in. */
  parse: (text: string) => unknown;
  integers: Map<number, bigint>;
}

export function standInsFor(texts: string[]): StandIns {
  const tokens = texts.flatMap((text) => (/\d{16}/.test(text) ? (text.match(STRING_OR_NUMBER) ?? []) : []));
  const large = tokens.filter((token) => LONG_INTEGER.test(token) && !Number.isSafeInteger(Number(token)));
  const magnitudes = [...new Set(large.map((token) => BigInt(token.replace('-', ''))))];
  const doubles = new Map<string, number>();
  let last = 0;
  for (const magnitude of magnitudes.toSorted((a, b) => (a < b ? -1 : 1))) {
    last = Math.max(Number(magnitude), nextDouble(last));
    doubles.set(`${magnitude}`, last).set(`-${magnitude}`, -last);
  }
  const swapped = (text: string) => text.replace(STRING_OR_NUMBER, (token) => String(doubles.get(token) ?? token));
  return {
    parse: (text): unknown => JSON.parse(doubles.size > 0 ? swapped(text) : text),
    integers: new Map(Array.from(doubles, ([digits, double]) => [double, BigInt(digits)])),
  };
}
