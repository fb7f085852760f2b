import type { ReactNode } from 'react';
import { Visible } from '../viewer/Visible.tsx';
import './content.css';

export interface Heading {
  title: string;
  uri?: string | undefined;
  mimeType?: string | undefined;
  annotations?: readonly string[];
}

interface Props {
  heading: Heading;
  /** Short facts that follow the title. */
  facts?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The frame around one piece of content. */
export function Card({ heading: { title, uri, mimeType, annotations = [] }, facts, actions, children }: Props) {
  return (
    <div className="content-card">
      <div className="content-head">
        <div className="content-facts">
          <span className="content-title">{title}</span>
          {mimeType !== undefined && (
            <span>
              <Visible text={mimeType} />
            </span>
          )}
          {facts}
          {annotations.map((note) => (
            <span key={note} className="badge">
              <Visible text={note} />
            </span>
          ))}
        </div>
        {actions}
      </div>
      {uri !== undefined && (
        <code className="content-uri muted">
          <Visible text={uri} />
        </code>
      )}
      {children}
    </div>
  );
}
