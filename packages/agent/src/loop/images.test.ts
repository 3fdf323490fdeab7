import { expect, test } from 'vitest';
import { createTestAgent, emitText } from '../../test/scripted-provider.ts';

const images = [{ data: 'AA==', mimeType: 'image/png' }];

test('a question with images fails unless the provider takes them', async () => {
  const { agent, requests } = await createTestAgent([emitText('a cat')]);
  await expect(agent.ask('what?', { images })).rejects.toMatchObject({ code: 'unsupported-image' });
  await expect(agent.ask('what?', { images: ['cat.png'] })).rejects.toThrow(
    'images[0] must have data in base64',
  );
  agent.provider.acceptsImages = () => true;
  await agent.ask('what?', { images });
  expect(requests.map(({ messages }) => messages)).toEqual([[{ role: 'user', text: 'what?', images }]]);
});

test('the images of earlier questions are dropped and reported for a text model', async () => {
  const messages = [
    { role: 'user', text: 'what?', images },
    { role: 'assistant', text: 'a cat', calls: [] },
  ];
  const { agent, requests } = await createTestAgent([emitText('yes')], { messages });
  expect((await Array.fromAsync(agent.stream('sure?')))[0]).toMatchObject({
    type: 'context-dropped',
    binaryBlocks: 1,
  });
  expect(requests[0].messages[0]).toEqual({ role: 'user', text: 'what?\n[image (image/png), not shown]' });
});
