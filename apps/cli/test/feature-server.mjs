import { createServer, prompt, resource, serve, tool } from '@mcpkit/server';

const createMessage = (role, createMessage) => ({ role, content: { type: 'text', text: createMessage } });
const createBlob = (uri) => ({ uri, mimeType: 'image/png', blob: 'AP+A' });
const colorChoices = [
  { const: 'r', title: 'Red' },
  { const: 'g', title: 'Green' },
];
const requestedSchema = {
  type: 'object',
  properties: {
    name: { type: 'string', title: 'Name', minLength: 2 },
    age: { type: 'integer', minimum: 0 },
    happy: { type: 'boolean' },
    size: { type: 'string', enum: ['S', 'M'] },
    colour: { type: 'string', oneOf: colorChoices },
    mix: { type: 'array', items: { anyOf: colorChoices } },
    score: { type: 'number', default: 1.5 },
    mail: { type: 'string', format: 'email' },
  },
  required: ['name'],
};

await serve(
  createServer({
    name: 'rich',
    version: '1.2.3',
    tools: [
      tool('env', 'Give a variable', { name: 'string' }, ({ name }) => process.env[name] ?? 'unset'),
      tool('form', 'Ask', {}, (_, { elicit }) => elicit({ message: 'Who are \x1b[2Jyou?', requestedSchema })),
      tool('visit', 'Send to a page', { url: 'string' }, ({ url }, { elicit }) =>
        elicit({ mode: 'url', message: 'Pay here', url }),
      ),
      tool('work', 'Report progress', {}, async (_, { progress, log }) => {
        await progress(1, 2, 'halfway');
        await log('info', 'working');
        await new Promise((resolve) => setTimeout(resolve, 100));
        return 'finished';
      }),
      tool('files', 'Give two files', {}, () => ({
        content: [
          { type: 'resource', resource: createBlob('file:///../../escape.png') },
          { type: 'audio', mimeType: '../../escape', data: 'AAAA' },
        ],
      })),
    ],
    resources: [
      resource('note', 'One note', 'notes://{id}', ({ id }) => `Note ${id}\r\n`),
      resource('logo', 'The \x1b[2Jlogo', 'pics://logo', () => ({ contents: [createBlob('pics://logo')] })),
      resource('both', 'Two logos', 'pics://both', () => ({
        contents: [createBlob('pics://a'), createBlob('pics://b')],
      })),
    ],
    prompts: [
      prompt('review', 'Review code', { code: 'string', tone: 'string?' }, ({ code }) => `Review ${code}`),
      prompt('talk', 'A dialogue', {}, () => [
        createMessage('user', 'Hi'),
        createMessage('assistant', 'Hello'),
      ]),
    ],
  }),
);
