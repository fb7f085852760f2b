import { messageOf } from '@wirebench/wire';
import { Component, type ReactNode } from 'react';

/** Keeps a fault in one pane from taking the others, and the evidence in them, with it. */
export class Boundary extends Component<{ children: ReactNode }, { problem?: string }> {
  override state: { problem?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { problem: messageOf(error) };
  }

  override render() {
    if (this.state.problem === undefined) return this.props.children;
    return (
      <div className="pane-body centred">
        <p className="notice bad" role="alert">
          Wirebench could not draw this pane: {this.state.problem}{' '}
          <button type="button" className="link" onClick={() => location.reload()}>
            Reload the page
          </button>
        </p>
      </div>
    );
  }
}
