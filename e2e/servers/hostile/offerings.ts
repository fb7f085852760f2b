import { APP_MIME_TYPE, EXTENSIONS } from '@wirebench/wire';

/** All that the hostile server offers. `h` makes the text for one field. */
export function offerings(h: (field: string) => string, bait: string) {
  const svg = btoa(`<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><image href="${bait}/svg"/></svg>`);
  const icons = [`${bait}/icon`, 'javascript:alert(1)', h('icon'), `data:image/svg+xml;base64,${svg}`];
  const named = (name: string) => ({
    name: h(name),
    title: h('title'),
    description: h('description'),
    icons: icons.map((src) => ({ src, mimeType: h('type'), sizes: [h('size')] })),
    [h('extra')]: h('value'),
  });
  const field = (more: object) => ({ type: 'string', title: h('title'), description: h('description'), ...more });
  const properties = {
    [h('text')]: field({ default: h('default'), examples: [h('example')], format: h('format') }),
    [h('enum')]: field({ enum: [h('one'), h('two')], default: h('one') }),
    [h('titled')]: field({ oneOf: [{ const: h('const'), title: h('title') }] }),
    [h('many')]: field({ type: 'array', items: { type: 'string', enum: [h('item')] } }),
  };
  const schema = { type: 'object', properties, required: [h('text'), h('enum')] };
  const tool = (does: string, more?: object) => ({ ...named(does), inputSchema: schema, ...more });
  const broken = { [h('ref')]: { $ref: h('#/ref') }, [h('type')]: { type: h('type'), pattern: h('(') } };
  const header = { header: { type: 'string', 'x-mcp-header': 'Said', default: h('header') } };
  const [manual, app] = ['skill://hostile/SKILL.md', `ui://${h('app')}`];
  const skill = {
    uri: manual,
    frontmatter: { name: h('skill'), description: h('description'), [h('key')]: h('value') },
    resources: [manual, `skill://hostile/${h('file')}`].map((uri) => ({
      uri,
      digest: `sha256:${'0'.repeat(64)}`,
      size: 1,
    })),
  };
  const ui = { csp: { connectDomains: [h('domain')] }, domain: h('domain'), permissions: { [h('permission')]: {} } };
  const resource = (uri: string) =>
    uri === app
      ? { uri, mimeType: APP_MIME_TYPE, text: '<!doctype html><title>App</title>', _meta: { ui } }
      : { uri, mimeType: 'text/markdown', text: `# Heading\n\n${h('text')}` };
  const lists: Partial<Record<string, object>> = {
    'tools/list': {
      tools: [
        tool('show', {
          annotations: { title: h('title') },
          inputSchema: { ...schema, properties: { ...properties, ...header } },
        }),
        ...['fail', 'ask', 'task', 'crash'].map((does) => tool(does)),
        tool('app', { _meta: { ui: { resourceUri: app } } }),
        tool('broken', { inputSchema: { type: 'object', properties: broken }, outputSchema: schema }),
      ],
    },
    'resources/list': { resources: [{ ...named('resource'), uri: h('file:///uri'), mimeType: h('type') }] },
    'resources/templates/list': { resourceTemplates: [{ ...named('template'), uriTemplate: h('a://{id}') }] },
    'prompts/list': { prompts: [{ ...named('prompt'), arguments: [named('argument')] }] },
    'skills/list': { skills: [skill] },
  };
  const annotations = { audience: [h('audience')], lastModified: h('date') };
  const content = [
    { type: 'text', text: h('text'), annotations },
    { type: 'text', text: `# Heading\n\n${h('markdown')}` },
    { type: 'image', mimeType: 'image/svg+xml', data: svg },
    { type: 'image', mimeType: h('image/png'), data: h('data') },
    { type: 'audio', mimeType: h('audio/wav'), data: 'AAAA' },
    { type: 'resource_link', ...named('link'), uri: h('javascript:alert(1)//') },
    { type: 'resource', resource: { uri: h('uri'), mimeType: 'text/html', text: h('html') } },
    { type: 'resource', resource: { uri: h('uri'), mimeType: h('type'), blob: 'AAAA' } },
    { type: h('type') },
  ];
  const eliciting = (params: object) => ({
    method: 'elicitation/create',
    params: { message: h('message'), ...params },
  });
  const questions = {
    [h('form')]: eliciting({ requestedSchema: schema }),
    [h('link')]: eliciting({ mode: 'url', url: h(`${bait}/`) }),
    [h('sampling')]: {
      method: 'sampling/createMessage',
      params: {
        systemPrompt: h('system'),
        messages: [{ role: 'user', content: content[0] }],
        modelPreferences: { hints: [{ name: h('hint') }] },
        maxTokens: 1,
      },
    },
    [h('roots')]: { method: 'roots/list' },
  };
  const extensions = { [EXTENSIONS.tasks.id]: {}, [EXTENSIONS.skills.id]: {}, [h('extension')]: {} };
  const identity = {
    serverInfo: { ...named('server'), version: h('version'), websiteUrl: h('javascript:alert(1)//') },
    instructions: h('instructions'),
    capabilities: { tools: {}, resources: {}, prompts: {}, completions: {}, logging: {}, extensions, [h('can')]: {} },
  };
  const task = {
    taskId: h('task'),
    status: 'working',
    statusMessage: h('status'),
    createdAt: h('date'),
    ttlMs: null,
    pollIntervalMs: 0,
  };
  return { identity, lists, content, resource, questions, task, skill };
}
