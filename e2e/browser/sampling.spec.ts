import { pickModel } from '../support/providers/pick-model.ts';
import { standIn } from '../support/providers/stand-in.ts';
import { expect, ownServer, test } from './fixture.ts';

const FERN = '{"fern":9007199254740993}';

test('a model answers a sampling request once approved, and the server gets the reply as edited', async ({
  open,
  page,
}) => {
  const model = await standIn('anthropic');
  const bench = await open('--', ...ownServer('sampler'));
  const { result } = bench;
  const reply = result.getByRole('textbox', { name: 'The model’s reply' });
  const press = (name: string) => bench.button(name, result).click();
  await expect(await bench.run('research')).toContainText('You write the reply');
  await pickModel(result, model);
  await expect(result).toContainText('stored key');
  expect(model.requests).toEqual([]);

  model.will({ refuse: 'rate-limit' }, { text: 'Let me th', hold: true });
  await press('Ask the model');
  await expect(result.getByRole('alert')).toContainText('Send again in 20 s');
  await press('Ask the model');
  await expect(reply).toHaveValue('Let me th');
  await page.reload();
  await expect(reply).toHaveValue('Let me th');
  await expect(bench.button('Send the reply')).toBeDisabled();
  await press('Stop');
  await model.requests[1]?.closed;
  await expect(result).toContainText('interrupted');

  model.will(
    { text: 'Measuring.', calls: [{ name: 'fern_measure', arguments: FERN.slice(0, -1) }] },
    { text: 'It is 40 cm.' },
  );
  await press('Ask the model again');
  await expect(result).toContainText('42 tokens in, 7 out');
  await expect(result).toContainText('The arguments must be a JSON object');
  await expect(result.getByRole('combobox', { name: 'Tool' })).toHaveValue('fern.measure');
  await press('Settings');
  await bench.expectAccessible();
  await result.getByRole('textbox', { name: 'Arguments' }).fill(FERN);
  await press('Send the reply');
  await expect(result).toContainText(`40 cm for ${FERN}`);
  expect(model.requests).toHaveLength(3);
  expect(model.requests[2]?.text).toContain('"maximum":9007199254740995');

  await expect(reply).toBeFocused();
  await press('Ask the model');
  await expect(result).toContainText('Written by stand-in-1-0101');
  await reply.fill('It is 41 cm.');
  await press('Send the reply');
  await expect(result).toContainText('"text":"It is 41 cm."},"model":"stand-in-1-0101","stopReason":"endTurn"}');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(model.key);

  // A legacy server pushes its request. The person makes the call, and the remembered model takes it from there.
  await open('--protocol', '2025-11-25', '--', ...ownServer('sampler'));
  await bench.run('research');
  await press('Add a tool call');
  await press('Send the reply');
  await expect(result).toContainText('40 cm for {}');
  model.will({ text: 'Forty', long: true });
  await press('Ask the model');
  await expect(result).toContainText('ran into the limit');
  await press('Send the reply');
  await expect(result).toContainText('"text":"Forty"},"model":"stand-in-1-0101","stopReason":"maxTokens"}');
  await model.close();
});
