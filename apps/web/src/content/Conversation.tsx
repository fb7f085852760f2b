import { kindOf, type Span } from '@wirebench/wire';
import { JsonTree } from '../viewer/JsonTree.tsx';
import { childrenIn, type Outline } from '../viewer/outline.ts';
import { Visible } from '../viewer/Visible.tsx';
import { Blocks, BlockView } from './Blocks.tsx';
import { Card } from './Card.tsx';
import { Fields } from './fields.ts';
import { OtherFields } from './OtherFields.tsx';
import { Paged } from './Paged.tsx';

interface Props {
  outline: Outline;
  span: Span;
}

function Message({ outline, span }: Props) {
  const fields = new Fields(outline, span);
  const [role, content] = [fields.label('role'), fields.take('content')];
  if (!role || !content) {
    return (
      <Card heading={{ title: 'Message' }} facts={<span className="badge warn">needs a "role" and a "content"</span>}>
        <JsonTree outline={outline} span={span} label="Message" />
      </Card>
    );
  }
  const Content = kindOf(outline.text, content) === 'array' ? Blocks : BlockView;
  return (
    <article className={role === 'assistant' ? 'content content-message assistant' : 'content content-message'}>
      <p className="content-role">
        <Visible text={role} />
      </p>
      <Content outline={outline} span={content} place="content" />
      <OtherFields text={outline.text} members={fields.rest()} />
    </article>
  );
}

export function Conversation({ outline, span }: Props) {
  if (kindOf(outline.text, span) !== 'array') return <JsonTree outline={outline} span={span} label="Messages" />;
  const items = childrenIn(outline, span);
  if (items.length === 0) return <p className="muted">No messages.</p>;
  return (
    <Paged items={items} noun="messages">
      {(item) => <Message outline={outline} span={item} />}
    </Paged>
  );
}
