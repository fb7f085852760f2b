import { countOf, formatCount, presentedText, type SharedCall, type SharePreview } from '@wirebench/wire';
import { oneLine } from '../cli/terminal.ts';

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
const more = (count: number, what: string) => (count > 0 ? [`… and ${formatCount(count)} more${what}`] : []);
const places = (count: number) => countOf(count, 'place');

/** The preview for a terminal, with at most `most` lines in a section. It shows no secret and no chosen value. */
export function previewText(preview: SharePreview, calls: SharedCall[], chosen: string[], most: number): string {
  const { events, droppedCalls, droppedEvents, masked, suspects, personal } = preview;
  const listed = suspects.filter(({ kept }, index) => kept || index < most);
  const dropped =
    droppedCalls > 0 ? ` Dropped: ${countOf(droppedCalls, 'call')}, ${countOf(droppedEvents, 'event')}.` : '';
  const visible = personal.filter(({ value }) => !chosen.some((each) => value.includes(each)));
  return [
    `What leaves: ${countOf(preview.calls, 'call')} in ${countOf(events, 'event')}.${dropped}`,
    ...[presentedText(preview.presented)].filter(Boolean),
    ...section('Masked while recording:', [
      ...masked.slice(0, most).map(({ mask, count }) => `${mask} in ${places(count)}`),
      ...more(masked.length - most, ''),
    ]),
    ...section('Looks like a secret (--keep N leaves one as it is):', [
      ...listed.map(
        ({ number, label, hint, seq, where, count, kept }) =>
          `${number}. ${kept ? 'KEPT' : 'masked'}: ${label} (${oneLine(hint)}) in ${places(count)}, first in ${oneLine(where)}${seq > 0 ? ` (event ${seq})` : ''}`,
      ),
      ...more(suspects.length - listed.length + preview.unlisted, ', all masked'),
    ]),
    ...(suspects.length === 0 ? ['Nothing else looks like a secret.'] : []),
    ...section(
      'Masked as you asked:',
      preview.chosen.map(
        (count, index) =>
          `value ${index + 1}: ${count > 0 ? `in ${places(count)}` : 'NOT FOUND; check its spelling and case'}`,
      ),
    ),
    ...section(
      'Personal, and not masked (--mask VALUE hides one):',
      visible.map(
        ({ kind, value, count }) => `${kind === 'user' ? 'user name' : 'home folder'} ${value} in ${places(count)}`,
      ),
    ),
    ...section('Calls (--drop N leaves one out):', [
      ...calls.map(({ seq, title, detail, branch, dropped: gone }) =>
        oneLine(`${seq}. ${gone ? 'dropped: ' : ''}${branch ? 'a branch of ' : ''}${title} ${gone ? '' : detail}`),
      ),
      ...(calls.length > 0 ? more(preview.calls + droppedCalls - calls.length, '') : []),
    ]),
  ].join('\n');
}
