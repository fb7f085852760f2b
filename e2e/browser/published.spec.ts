import { mkdir, readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort } from '../support/free-port.ts';
import { type Bench, expect, publishedServer, test } from './fixture.ts';

type Use = [item: string, fields: Record<string, string>, shows: string | RegExp];

async function useAll(bench: Bench, uses: Use[]) {
  for (const [item, fields, shows] of uses) {
    await bench.choose(item);
    for (const [name, text] of Object.entries(fields)) {
      const named = { name, exact: true };
      if (name.startsWith('+'))
        await bench.request.getByRole('button', { name: new RegExp(`^Add (item )?to ${name.slice(1)}$`) }).click();
      else if (text.startsWith('='))
        await bench.request
          .getByRole('radiogroup', named)
          .getByRole('radio', { name: text.slice(1), exact: true })
          .check();
      else await bench.request.getByRole('textbox', named).fill(text);
    }
    await bench.button('Run').click();
    if (await bench.request.getByText('destructive', { exact: true }).first().isVisible())
      await bench.button('Yes, call it').click();
    await expect(bench.result.locator('.pane-head .badge'), item).toHaveText('complete');
    await expect(bench.result, item).toContainText(shows);
  }
}

const DOCUMENTS = ['architecture', 'extension', 'features', 'how-it-works', 'instructions', 'startup', 'structure'];

test('server-everything: every tool, resource and prompt that asks nothing works from its form', async ({ open }) => {
  test.slow();
  await useAll(await open('--', ...publishedServer('everything')), [
    ['echo', { message: 'hello' }, 'Echo: hello'],
    ['get-annotated-message', { messageType: '=success' }, 'completed successfully'],
    ['get-env', {}, 'PATH'],
    ['get-resource-links', { count: '2' }, 'demo://resource/dynamic'],
    ['get-resource-reference', {}, 'demo://resource/dynamic/text/1'],
    ['get-roots-list', {}, 'roots'],
    ['get-structured-content', { location: '=Chicago' }, 'temperature'],
    ['get-sum', { a: '1.5', b: '2' }, '3.5'],
    ['get-tiny-image', {}, 'image/png'],
    ['gzip-file-as-resource', { data: 'data:text/plain;base64,aGk=' }, 'README.md.gz'],
    ['simulate-research-query', { topic: 'ferns' }, 'Research Report: ferns'],
    ['toggle-simulated-logging', {}, 'Started'],
    ['toggle-subscriber-updates', {}, 'Started'],
    ['trigger-long-running-operation', { duration: '0.2', steps: '2' }, 'completed'],
    ...DOCUMENTS.map((name): Use => [`demo://resource/static/document/${name}.md`, {}, /Everything/i]),
    ['demo://resource/dynamic/text/{resourceId}', { resourceId: '3' }, 'Resource 3'],
    ['demo://resource/dynamic/blob/{resourceId}', { resourceId: '4' }, 'Download'],
    ['simple-prompt', {}, 'simple prompt'],
    ['args-prompt', { city: 'Oslo' }, 'Oslo'],
    ['completable-prompt', { department: 'Sales', name: 'Eve' }, 'Sales'],
    ['resource-prompt', { resourceType: 'Text', resourceId: '1' }, 'Resource 1'],
  ]);
});

for (const transport of ['stdio', 'HTTP']) {
  test(`server-everything asks for a form and for the model over ${transport}`, async ({ open, processes }) => {
    const port = String(await freePort());
    if (transport === 'HTTP')
      await processes.start(publishedServer('everything', 'streamableHttp'), /listening/, { PORT: port });
    const bench = await open(
      ...(transport === 'HTTP' ? ['--url', `http://127.0.0.1:${port}/mcp`] : ['--', ...publishedServer('everything')]),
    );
    await useAll(bench, [['echo', { message: 'hello' }, 'Echo: hello']]);

    const result = await bench.run('trigger-elicitation-request');
    await result.getByRole('textbox', { name: 'name', exact: true }).fill('Kit');
    await bench.button('Accept').click();
    await expect(result).toContainText('Name: Kit');
    await bench.run('trigger-sampling-request', { prompt: 'Name a fern' });
    await result.getByRole('textbox', { name: 'The model’s reply' }).fill('Bracken');
    await bench.button('Send the reply').click();
    await expect(result).toContainText(/LLM sampling result.*Bracken/s);
  });
}

test('server-filesystem: every tool works from its form', async ({ open, processes }) => {
  test.slow();
  await mkdir(join(processes.home, 'a folder'));
  const root = await realpath(join(processes.home, 'a folder'));
  const [path, moved] = [join(root, 'note.txt'), join(root, 'sub', 'note.txt')];
  await useAll(await open('--', ...publishedServer('filesystem', root)), [
    ['list_allowed_directories', {}, root],
    ['write_file', { path, content: 'one fern' }, 'Successfully'],
    ['edit_file', { path, '+edits': '', oldText: 'one', newText: 'two' }, '+two fern'],
    ['read_file', { path }, 'two fern'],
    ['read_text_file', { path, head: '1' }, 'two fern'],
    ['read_media_file', { path }, 'Download'],
    ['read_multiple_files', { '+paths': '', 'paths[0]': path }, 'two fern'],
    ['get_file_info', { path }, 'size: 8'],
    ['create_directory', { path: join(root, 'sub') }, 'Successfully'],
    ['move_file', { source: path, destination: moved }, 'Successfully'],
    ['list_directory', { path: root }, '[DIR] sub'],
    ['list_directory_with_sizes', { path: root, sortBy: '=size' }, 'sub'],
    ['directory_tree', { path: root }, 'note.txt'],
    ['search_files', { path: root, pattern: '**/*.txt' }, 'note.txt'],
  ]);
  expect(await readFile(moved, 'utf8')).toBe('two fern');
});

test('server-memory: every tool works from its form', async ({ open, processes }) => {
  test.slow();
  const relation = { '+relations': '', from: 'fern', to: 'fern', relationType: 'shades' };
  await useAll(
    await open('--env', `MEMORY_FILE_PATH=${join(processes.home, 'memory.jsonl')}`, '--', ...publishedServer('memory')),
    [
      [
        'create_entities',
        {
          '+entities': '',
          name: 'fern',
          entityType: 'plant',
          '+observations': '',
          'observations[0]': 'green',
        },
        'green',
      ],
      ['create_relations', relation, 'shades'],
      ['add_observations', { '+observations': '', entityName: 'fern', '+contents': '', 'contents[0]': 'tall' }, 'tall'],
      ['search_nodes', { query: 'tall' }, 'fern'],
      ['open_nodes', { '+names': '', 'names[0]': 'fern' }, 'plant'],
      ['read_graph', {}, 'fern'],
      ['memory://knowledge-graph', {}, 'fern'],
      [
        'delete_observations',
        { '+deletions': '', entityName: 'fern', '+observations': '', 'observations[0]': 'tall' },
        /deleted/i,
      ],
      ['delete_relations', relation, /deleted/i],
      ['delete_entities', { '+entityNames': '', 'entityNames[0]': 'fern' }, /deleted/i],
    ],
  );
});
