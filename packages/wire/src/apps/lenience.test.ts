import { expect, test } from 'vitest';
import { forOfficialBridge } from './lenience.ts';

test('a plain MCP initialize opens an app', () => {
  const [clientInfo, capabilities] = [{ name: 'chart', version: '2' }, { tools: {} }];
  const params = { protocolVersion: '2025-11-21', clientInfo, capabilities };
  expect(forOfficialBridge({ id: 1, method: 'initialize', params })).toEqual({
    id: 1,
    method: 'ui/initialize',
    params: { protocolVersion: '2025-11-21', appInfo: clientInfo, appCapabilities: capabilities },
  });
});

test('a message may have one block or a list', () => {
  const block = { type: 'text', text: 'Why?' };
  for (const content of [block, [block]])
    expect(forOfficialBridge({ method: 'ui/message', params: { content } }).params).toEqual({ content: [block] });
});
