import type { Transform } from 'node:stream';
import zlib from 'node:zlib';

// Zstandard came with Node 22.15.
const { createZstdDecompress } = zlib as { createZstdDecompress?: () => Transform };

const DECODERS = new Map<string, (() => Transform) | undefined>([
  ['gzip', zlib.createUnzip],
  ['x-gzip', zlib.createUnzip],
  ['deflate', zlib.createUnzip],
  ['br', zlib.createBrotliDecompress],
  ['zstd', createZstdDecompress],
]);

/** Undoes a `Content-Encoding` for the recording. The host gets the bytes as they came. */
export const decoderFor = (encoding = ''): Transform | undefined => DECODERS.get(encoding.trim().toLowerCase())?.();
