import type { Span } from '@wirebench/wire';
import { Outlined } from '../viewer/Outlined.tsx';
import { OpenResource } from './Blocks.tsx';
import { Conversation } from './Conversation.tsx';

interface Props {
  text: string;
  span: Span;
  onOpenResource?: (uri: string) => void;
}

/** An array of prompt or sampling messages, as a conversation. */
export function Messages({ text, span, onOpenResource }: Props) {
  return (
    <OpenResource value={onOpenResource}>
      <div className="content">
        <Outlined text={text} span={span}>
          {(outline) => <Conversation outline={outline} span={span} />}
        </Outlined>
      </div>
    </OpenResource>
  );
}
