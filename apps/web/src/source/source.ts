import type { Api, ExportRequest, InputOf, OutputOf, ServerState, WireEvent } from '@wirebench/wire';

export type Link = 'connecting' | 'open' | 'lost' | 'refused';

export interface SourceListener {
  /** The source sends no further state until this settles. */
  state(servers: ServerState[]): Promise<void>;
  link(link: Link): void;
}

/** All that the page knows of where its traffic comes from. */
export interface Source {
  ask<Name extends keyof Api>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>>;
  /** One event, however large. */
  event(server: string, seq: number): Promise<WireEvent>;
  /** The file that a recording is shared as. */
  exported(server: string, request: ExportRequest): Promise<Blob>;
  subscribe(listener: SourceListener): void;
}
