import { LIMITS } from '@wirebench/wire';

/** A body's chunks, kept as long as they are within the limit of a frame. */
export class Collected {
  private chunks: Buffer[] = [];
  private length = 0;

  get tooLarge(): boolean {
    return this.length > LIMITS.frameBytes;
  }

  /** Gives the chunks that are not kept: all so far when the limit is passed, and each one after that. */
  add(chunk: Buffer): Buffer[] {
    this.chunks.push(chunk);
    this.length += chunk.length;
    return this.tooLarge ? this.chunks.splice(0) : [];
  }

  bytes(): Buffer {
    const bytes = Buffer.concat(this.chunks);
    this.chunks = [bytes];
    return bytes;
  }
}
