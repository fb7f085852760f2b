import {
  type Change,
  countOf,
  isBreaking,
  objectText,
  type ShownChange,
  type ShownChanges,
  subjectOfChange,
  verdictOfChange,
} from '@wirebench/wire';
import { differenceJson, shownText } from '../cli/difference-text.ts';
import { indent, oneLine } from '../cli/terminal.ts';

const SIGNS = { added: '+', removed: '-', changed: '~' };

export function changeText(change: ShownChange): string {
  const events = [change.seq?.left, change.seq?.right].filter(Boolean);
  const place = events.length > 0 ? ` (${events.length > 1 ? 'events' : 'event'} ${events.join(' and ')})` : '';
  const details = [...change.breaking.map((why) => oneLine(`BREAKING: ${why}`)), shownText(change.differences)];
  return [
    oneLine(`${SIGNS[change.change]} ${subjectOfChange(change)}: ${verdictOfChange(change)}${place}`),
    ...details.filter(Boolean).map((text) => indent(text, '    ')),
  ].join('\n');
}

export const changesText = ({ first, more }: ShownChanges): string =>
  [...first.map(changeText), ...(more > 0 ? [`… and ${countOf(more, 'more change')}`] : [])].join('\n');

export const changeJson = (change: Change): string =>
  objectText([
    ['of', JSON.stringify(change.of)],
    ['name', JSON.stringify(change.name)],
    ['change', JSON.stringify(change.change)],
    ['seq', JSON.stringify(change.seq)],
    ['breaking', String(isBreaking(change))],
    ['reasons', JSON.stringify(change.breaking)],
    ['differences', `[${Array.from(change.differences(), differenceJson).join(',')}]`],
  ]);
