import type { Api, ExportRequest, InputOf, OutputOf, ServerState, WireEvent } from '@wirebench/wire';

export type Link = 'connecting' | 'open' | 'lost' | 'refused' | { unreadable: string };

export interface SourceListener {
  /** The source sends no further state until this settles. */
  state(servers: ServerState[]): Promise<void>;
  link(link: Link): void;
}

/** All that the page knows of where its traffic comes from. */
export interface Source {
  /** The offline viewer's: it has an export's recordings, and no bridge. */
  readonly offline: boolean;
  ask<Name extends keyof Api>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>>;
  /** One event, however large. */
  event(server: string, seq: number): Promise<WireEvent>;
  /** The file that a recording is shared as. */
  exported(server: string, request: ExportRequest): Promise<Blob>;
  /** Keeps a copy of a recording among the past ones, and gives its name there. */
  imported(file: File): Promise<string>;
  subscribe(listener: SourceListener): void;
}
