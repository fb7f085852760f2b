// Why a connection failed, as the page and the command line show it.

export interface DiagnosisStep {
  name: string;
  /** `skipped` is a step that this connection has no need of, such as TLS for an http URL. */
  state: 'passed' | 'failed' | 'skipped' | 'not reached';
  detail?: string;
}

export interface Remedy {
  label: string;
  /** What does the same on the command line. */
  flags?: string;
  /** The part of the server's settings to edit, for a remedy that Wirebench cannot apply by itself. */
  edit?: 'command' | 'cwd' | 'env' | 'url' | 'headers' | 'tls' | 'protocol' | 'timeouts';
  /** The name of a value that the person must give. */
  asks?: string;
}

export interface Diagnosis {
  steps: DiagnosisStep[];
  evidence?: string;
  fix: string;
  remedies: Remedy[];
}

export interface DiagnosisCommands {
  /** Applies the diagnosis's remedy with this index. Gives the id of the server that it opens. */
  remedy(input: { server: string; index: number; value?: string }): string;
}
