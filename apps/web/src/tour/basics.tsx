// The steps that show what a server offers, and who decides to use each kind of thing.
import { asArray, asObject, asString, byteSize, countOf, formatBytes, formatDuration } from '@wirebench/wire';
import { ask } from '../source/hooks.ts';
import { type CallEvidence, replyEvidence, valueAt } from './evidence.ts';
import { Fact } from './Fact.tsx';
import type { CallingStep, Look, ReadingStep } from './step.ts';

export const inResult = ({ call }: CallEvidence, ...members: string[]): Look => ({
  pane: 'result',
  row: call.request,
  seq: call.reply,
  paths: members.map((member) => ['result', member]),
});

export const DISCOVER: ReadingStep = {
  kind: 'reading',
  title: 'Discover',
  async tell(server) {
    const { identity } = await ask(server, 'catalog', {});
    const { row, seq, text } = await replyEvidence(server, identity?.reply);
    const offers = ['tools', 'resources', 'prompts'].filter((kind) => valueAt(text, 'result', 'capabilities', kind));
    return {
      text: (
        <>
          Wirebench is the host: it started the server, and made one client to talk to it. That client sent{' '}
          <code>server/discover</code>, and learnt that <Fact of={identity?.info.name} /> speaks{' '}
          <Fact of={asArray(identity?.supportedVersions).join(', ')} /> and offers{' '}
          <Fact of={new Intl.ListFormat('en-GB').format(offers)} />.
        </>
      ),
      look: {
        pane: 'overview',
        row,
        seq,
        paths: [
          ['result', 'supportedVersions'],
          ['result', 'capabilities'],
        ],
      },
    };
  },
};

export const LIST: ReadingStep = {
  kind: 'reading',
  title: 'List',
  async tell(server) {
    const { items, reply } = (await ask(server, 'catalog', {})).listings.tools;
    const { row, seq } = await replyEvidence(server, reply);
    return {
      text: (
        <>
          <code>tools/list</code> brought <Fact of={countOf(items.length, 'tool')} />, such as{' '}
          <Fact of={items[0]?.key} />, each with a name, a description and a schema for its arguments. A host hands
          these definitions to its model, which never talks to the server itself.
        </>
      ),
      look: {
        pane: 'catalog',
        row,
        seq,
        paths: ['name', 'description', 'inputSchema'].map((member) => ['result', 'tools', 0, member]),
      },
    };
  },
};

export const booksFound = ({ call, frame }: CallEvidence) =>
  asArray(valueAt(frame(call.reply), 'result', 'structuredContent', 'books')).map(asObject);

export const CALL: CallingStep = {
  kind: 'calling',
  title: 'Call a tool',
  item: { kind: 'tools', key: 'search_titles' },
  sends: { args: () => ({ query: 'lighthouse' }) },
  tell(evidence) {
    const { call, frame } = evidence;
    const books = booksFound(evidence);
    return {
      text: (
        <>
          A model only proposes a tool and its arguments; the client writes the JSON-RPC, as it just did in a{' '}
          <code>tools/call</code> for <Fact of={valueAt(frame(call.seq), 'params', 'arguments', 'query')} />. In{' '}
          <Fact of={formatDuration(call.serverMs)} /> the server found <Fact of={countOf(books.length, 'book')} />:{' '}
          <Fact of={books.map(({ title }) => asString(title)).join(', ')} />.
        </>
      ),
      look: { ...inResult(evidence), seq: call.seq, paths: [['method'], ['params', 'name'], ['params', 'arguments']] },
    };
  },
};

export const RESOURCE: CallingStep = {
  kind: 'calling',
  title: 'Read a resource',
  item: { kind: 'templates', key: 'book://{isbn}' },
  sends: { args: async (isbn) => ({ isbn: await isbn() }) },
  tell(evidence) {
    const { call, frame } = evidence;
    const { uri, mimeType, text } = asObject(valueAt(frame(call.reply), 'result', 'contents', 0));
    return {
      text: (
        <>
          A resource is data with an address, and the application chooses when to put one before the model.{' '}
          <code>resources/read</code> of <Fact of={uri} />, the book just found, gave{' '}
          <Fact of={formatBytes(byteSize({ text: asString(text) ?? '' }))} /> of <Fact of={mimeType} />.
        </>
      ),
      look: inResult(evidence, 'contents'),
    };
  },
};

export const PROMPT: CallingStep = {
  kind: 'calling',
  title: 'Get a prompt',
  item: { kind: 'prompts', key: 'shelf_talk' },
  sends: { args: async (isbn) => ({ isbn: await isbn(), tone: 'witty' }) },
  tell(evidence) {
    const { call, frame } = evidence;
    const messages = asArray(valueAt(frame(call.reply), 'result', 'messages'));
    return {
      text: (
        <>
          A prompt is a template that the person picks, often as a slash command. <code>prompts/get</code> filled in{' '}
          <Fact of={call.name} /> and gave <Fact of={countOf(messages.length, 'message')} /> in the role of{' '}
          <Fact of={asObject(messages[0]).role} />, for the host to pass to its model: the server runs none.
        </>
      ),
      look: inResult(evidence, 'messages'),
    };
  },
};
