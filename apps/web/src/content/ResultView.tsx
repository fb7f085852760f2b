import { type Span, sliceOf } from '@wirebench/wire';
import type { ReactNode } from 'react';
import { Outlined } from '../viewer/Outlined.tsx';
import type { Outline } from '../viewer/outline.ts';
import { Blocks, OpenResource } from './Blocks.tsx';
import { Conversation } from './Conversation.tsx';
import { DataCard } from './DataCard.tsx';
import { Fields } from './fields.ts';
import { Markdown } from './Markdown.tsx';
import { OtherFields } from './OtherFields.tsx';

interface Props {
  method: string;
  /** A whole frame, with the result at `path`. Without one there, all of it is shown. */
  text: string;
  path: readonly string[];
  onOpenResource?: (uri: string) => void;
}

/** What the method's result is expected to hold, or nothing if it does not. */
function expected(method: string, outline: Outline, fields: Fields): ReactNode {
  if (method === 'tools/call') {
    const [content, structured] = [fields.take('content', 'array'), fields.take('structuredContent')];
    // The caller frames a failed result as such.
    fields.take('isError', 'boolean');
    return (
      (content ?? structured) && <Blocks outline={outline} span={content} place="content" structured={structured} />
    );
  }
  if (method === 'resources/read') {
    const contents = fields.take('contents', 'array');
    return contents && <Blocks outline={outline} span={contents} place="contents" />;
  }
  const messages = method === 'prompts/get' && fields.take('messages', 'array');
  if (!messages) return undefined;
  const description = fields.label('description');
  return (
    <>
      {description && <Markdown text={description} />}
      <Conversation outline={outline} span={messages} />
    </>
  );
}

function Result({ method, outline, span }: { method: string; outline: Outline; span: Span }) {
  const fields = new Fields(outline, span);
  const body = expected(method, outline, fields);
  if (!body) return <DataCard heading={{ title: 'JSON' }} outline={outline} span={span} />;
  fields.take('resultType', 'string', (type) => sliceOf(outline.text, type) === '"complete"');
  return (
    <>
      {body}
      <OtherFields text={outline.text} members={fields.rest()} />
    </>
  );
}

/** The outline knows where a large frame's members are, so no scan holds up the page. */
const follow = (outline: Outline, root: Span, path: Props['path']) =>
  path.reduce<Span | undefined>((span, key) => span && new Fields(outline, span).take(key), root);

/** A result, for reading. Whatever is malformed or unknown is shown as JSON. */
export function ResultView({ method, text, path, onOpenResource }: Props) {
  return (
    <OpenResource value={onOpenResource}>
      <div className="content">
        <Outlined text={text}>
          {(outline, root) => (
            <Result key={method} method={method} outline={outline} span={follow(outline, root, path) ?? root} />
          )}
        </Outlined>
      </div>
    </OpenResource>
  );
}
