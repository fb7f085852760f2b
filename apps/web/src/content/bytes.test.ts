import { bytesOf } from '@wirebench/wire';
import { expect, test } from 'vitest';
import { byteLength, fileName, imageTypeOf } from './bytes.ts';
import { iconSource } from './iconSource.ts';

const PNG = btoa('\x89PNG\r\n\x1a\n and so on');
const SVG = btoa('<?xml version="1.0"?>\n<!-- a -> b -->\n<svg xmlns="http://www.w3.org/2000/svg"/>');
const png = `data:image/png;base64,${PNG}`;
const svg = `data:image/svg+xml;base64,${SVG}`;

test('base64 gives its bytes, and other text has no length', () => {
  expect([...bytesOf('AAH+/w==')]).toEqual([0, 1, 254, 255]);
  expect(['AAH+\n/w==', '', 'not base64!'].map(byteLength)).toEqual([4, 0, undefined]);
});

test('an image is known by its bytes', () => {
  const others = [btoa('<!DOCTYPE html><html><svg></svg>'), btoa('\xff\xd8\xff\xe0 etc'), 'QQ==', btoa('<svg/>')];
  expect([PNG, SVG, ...others].map(imageTypeOf)).toEqual([
    'image/png',
    'image/svg+xml',
    undefined,
    'image/jpeg',
    undefined,
    'image/svg+xml',
  ]);
});

test.each([
  ['file:///reports/q1.pdf?v=2', 'application/pdf', 'q1.pdf'],
  ['file:///home/.bashrc', '', 'bashrc.bin'],
  ['notes://a\u202egnp', 'text/plain', 'a_gnp.txt'],
  [undefined, 'image/svg+xml', 'content.svg'],
])('%s of type %s is saved as %s', (uri, type, name) => {
  expect(fileName(uri, type)).toBe(name);
});

test.each([
  ['a remote image', 'https://example.com/icon.png'],
  ['a script', 'javascript:void(0)'],
  ['a page', `data:text/html;base64,${btoa('<html>')}`],
  ['bytes of another type', `data:image/png;base64,${SVG}`],
  ['an animation', `data:image/gif;base64,${btoa('GIF89a and so on')}`],
  ['bad base64', 'data:image/png;base64,!!!'],
  ['a large file', `data:image/png;base64,${btoa(atob(PNG).padEnd(300_000))}`],
  ['a number', 7],
])('%s is passed over as an icon', (_, src) => {
  expect(iconSource([{ src }], 'light')).toBeUndefined();
  expect(iconSource([{ src }, null, { src: png }], 'light')).toBe(png);
});

test('the icon for the theme comes first, then one for any theme', () => {
  const icons = [{ src: png, theme: 'dark' }, { src: svg }];
  expect([iconSource(icons, 'dark'), iconSource(icons, 'light'), iconSource('none', 'light')]).toEqual([
    png,
    svg,
    undefined,
  ]);
});
