import {
  formatPath,
  childrenOf,
  compactJson,
  indentJson,
  rootSpan,
  type Span,
  sliceOf,
  stringEnd,
} from '@wirebench/wire';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonText } from '../../../../packages/wire/src/json/arbitrary.ts';
import { childrenIn, sliceChildren } from './outline.ts';
import { previewOf } from './preview.ts';
import { columnsIn, MAX_COLUMNS, tablesIn } from './table.ts';
import { type Branch, lineAt, lineOf, openTo, pathOf, replace, rootNode, unfold } from './tree.ts';
import { finish, wholeOutline } from './finish.ts';

fc.configureGlobal({ seed: 1, numRuns: 300 });

// A low threshold puts small documents through the code for large ones.
const outlines = fc.tuple(jsonText, fc.nat(60)).map(([text, large]) => wholeOutline(text, large));

function open(text: string, budget: number) {
  const outline = wholeOutline(text);
  return { outline, ...unfold(outline, rootNode(rootSpan(text)), budget) };
}

const linesOf = (text: string, root: Branch) =>
  Array.from({ length: root.lines }, (_, line) => lineAt(text, root, line));

function print(text: string, root: Branch): string {
  const lines = linesOf(text, root).map(({ node, kind }) => {
    const key =
      node.from < node.start && kind !== 'closing' ? `${text.slice(node.from, stringEnd(text, node.from))}: ` : '';
    const whole = compactJson(sliceOf(text, node));
    const value = { opening: whole.at(0), closing: whole.at(-1), folded: whole, value: whole }[kind];
    return '  '.repeat(node.depth) + key + value + (kind !== 'opening' && node.index < node.siblings - 1 ? ',' : '');
  });
  return lines.join('\n');
}

test('an outline finds the same children as reading the text does', () => {
  fc.assert(
    fc.property(outlines, (outline) => {
      const spans: Span[] = [rootSpan(outline.text)];
      for (const span of spans) {
        const children = sliceChildren(childrenIn(outline, span), 0, Infinity);
        expect(children).toEqual(childrenOf(outline.text, span));
        spans.push(...children);
      }
    }),
  );
});

test('a fully open tree is the indented text', () => {
  fc.assert(
    fc.property(outlines, (outline) => {
      const { branch, whole } = unfold(outline, rootNode(rootSpan(outline.text)), Infinity);
      expect([whole, print(outline.text, branch)]).toEqual([true, indentJson(outline.text)]);
    }),
  );
});

test('however it is folded, a tree holds every token once, and knows the line of each value', () => {
  fc.assert(
    fc.property(outlines, fc.nat(40), fc.array(fc.nat()), (outline, budget, clicks) => {
      const { text } = outline;
      let root = unfold(outline, rootNode(rootSpan(text)), budget).branch;
      for (const click of clicks) {
        const line = click % root.lines;
        const { node, kind } = lineAt(text, root, line);
        if (!node.parent || kind === 'value' || kind === 'closing') continue;
        root = replace(root, node, kind === 'folded' ? unfold(outline, node, 0).branch : undefined);
        expect(lineAt(text, root, line).kind).toBe(kind === 'folded' ? 'opening' : 'folded');
      }
      expect(compactJson(print(text, root))).toBe(compactJson(text));
      for (const [line, { node, kind }] of linesOf(text, root).entries())
        if (kind !== 'closing') expect([lineOf(root, node.from), lineOf(root, node.start)]).toEqual([line, line]);
    }),
  );
});

test('opening to an offset shows the value that a fully open tree has there', () => {
  fc.assert(
    fc.property(jsonText, fc.nat(), (text, at) => {
      const offset = at % text.length;
      const { outline, branch } = open(text, 0);
      const startIn = (root: Branch) => lineAt(text, root, lineOf(root, offset)).node.start;
      expect(startIn(openTo(outline, branch, offset))).toBe(startIn(open(text, Infinity).branch));
    }),
  );
});

test('a long array opens by itself, with its items folded', () => {
  const text = JSON.stringify({ title: 'x', rows: Array.from({ length: 50_000 }, (_, id) => ({ id })) });
  const { branch, whole } = open(text, 1000);
  expect([whole, branch.lines]).toEqual([false, 50_005]);
  const last = lineAt(text, branch, 50_002);
  expect([last.kind, formatPath(pathOf(last.node)), sliceOf(text, last.node)]).toEqual([
    'folded',
    '.rows[49999]',
    '{"id":49999}',
  ]);
});

test('the deepest document allowed opens to its innermost value', () => {
  const text = `${'['.repeat(1000)}7${']'.repeat(1000)}`;
  const { outline, branch } = open(text, 0);
  const root = openTo(outline, branch, 1000);
  expect(lineAt(text, root, lineOf(root, 1000)).node).toMatchObject({ start: 1000, depth: 1000 });
});

test('paths quote the keys that are not names', () => {
  expect([[], [0, 'a'], ['a b', '1', 'ok_1']].map(formatPath)).toEqual(['.', '.[0].a', '.["a b"]["1"].ok_1']);
});

test('a preview is the beginning of the value', () => {
  fc.assert(
    fc.property(jsonText, (text) => {
      const tokens = previewOf(text, rootSpan(text)).map((token) =>
        token.kind === 'mark' ? token.text.trim() : token.text,
      );
      const [shown = '', more] = tokens.join('').split('…');
      expect(shown).toBe(compactJson(text).slice(0, more === undefined ? undefined : shown.length));
    }),
  );
});

test('tables are the arrays of objects, outermost first', () => {
  const text = '{"page":{"items":[{},{}]},"one":[{}],"mixed":[{},1],"rows":[{"inner":[{},{}]},{}]}';
  expect(tablesIn(wholeOutline(text), rootSpan(text)).map(pathOf)).toEqual([['rows'], ['page', 'items']]);
});

function columnsOf(rows: unknown[]) {
  const outline = wholeOutline(JSON.stringify(rows));
  return finish(columnsIn(outline, childrenIn(outline, rootSpan(outline.text))));
}

test('a key that only the last row has gets a column', () => {
  const { list } = columnsOf([...Array.from({ length: 5000 }, (_, id) => ({ id })), [1], { id: null, late: 'x' }]);
  expect(list).toMatchObject([
    { key: 'id', numeric: true },
    { key: 'late', numeric: false },
  ]);
});

test('a table says when it has more keys than columns', () => {
  const wide = (length: number) => [Object.fromEntries(Array.from({ length }, (_, index) => [`k${index}`, 1]))];
  expect([MAX_COLUMNS, MAX_COLUMNS + 1].map((length) => columnsOf(wide(length)).partial)).toEqual([false, true]);
});
