import { readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip, gunzipSync } from 'node:zlib';
import { Refusal } from '@wirebench/engine';
import { formatBytes, LIMITS, VIEWER_DATA_ID } from '@wirebench/wire';
import { builtFile } from '../built-file.ts';

const CHUNK_CHARS = 2 ** 18;

function* chunks(lines: Iterable<string>): Generator<string> {
  let bytes = 0;
  let chunk = '';
  for (const line of lines) {
    bytes += Buffer.byteLength(line) + 1;
    if (bytes > LIMITS.htmlExportBytes)
      throw new Refusal(
        `This recording is over ${formatBytes(LIMITS.htmlExportBytes)}, the most that one HTML file takes. Drop some calls, or share the recording itself.`,
      );
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_CHARS) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** The offline viewer with a recording inside. As base64 of gzip, nothing in the recording can be read as HTML. */
export async function* htmlExport(lines: Iterable<string>): AsyncGenerator<string> {
  const packed = await pipeline(Readable.from(chunks(lines)), createGzip(), buffer);
  yield gunzipSync(await readFile(builtFile('viewer.html.gz'))).toString();
  yield `<script type="application/gzip" id="${VIEWER_DATA_ID}">${packed.toString('base64')}</script>\n</body>\n</html>\n`;
}
