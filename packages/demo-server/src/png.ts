import { crc32, deflateSync } from 'node:zlib';

export type Colour = readonly [red: number, green: number, blue: number];

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** 8 bits a channel, RGB, and the only compression and filter methods that there are; not interlaced. */
const FORMAT = Buffer.from([8, 2, 0, 0, 0]);
const UNFILTERED_ROW = 0;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

export function encodePng(width: number, height: number, colourAt: (x: number, y: number) => Colour): Buffer {
  const bytes: number[] = [];
  for (let y = 0; y < height; y++) {
    bytes.push(UNFILTERED_ROW);
    for (let x = 0; x < width; x++) bytes.push(...colourAt(x, y));
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', uint32(width), uint32(height), FORMAT),
    chunk('IDAT', deflateSync(Buffer.from(bytes))),
    chunk('IEND'),
  ]);
}
