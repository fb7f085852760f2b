// The offline viewer's `#source`: the recordings that the export put at the end of this file.
import { bytesOf, VIEWER_DATA_ID } from '@wirebench/wire';
import { currentSelection, select } from '../source/selection.ts';
import { memorySource } from './memorySource.ts';

async function embeddedText(): Promise<string> {
  const holder = document.getElementById(VIEWER_DATA_ID);
  try {
    const bytes = bytesOf(holder?.textContent ?? '');
    holder?.remove();
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
  } catch (cause) {
    throw new Error('The recording in this file was cut short or changed. Ask for a new copy of the file.', { cause });
  }
}

export const source = memorySource(embeddedText(), () => {
  if (currentSelection().server === undefined) select({ server: 'present', step: 'first' }, 'replace');
});
