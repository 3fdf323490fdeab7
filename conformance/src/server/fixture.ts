// The server that the suite expects. It uses only the public API of the built packages.
import { createServer, prompt, resource, tool } from '@mcpkit/server';
import { type HttpServer, serveHttp } from '@mcpkit/server/http';
import { inputRequestTools } from './input-request-tools.ts';
import { createEmbeddedResource, IMAGE, tools } from './tools.ts';

const resources = [
  resource('text', 'Text', 'test://static-text', () => 'This is the content of the static text resource.'),
  resource('binary', 'An image', 'test://static-binary', () => Buffer.from(IMAGE.data, 'base64'), {
    mimeType: IMAGE.mimeType,
  }),
  resource('watched', 'Supports subscriptions', 'test://watched-resource', () => 'Watched'),
  resource('template', 'Data by id', 'test://template/{id}/data', ({ id }) => ({
    id,
    templateTest: true,
    data: `Data for ID: ${id}`,
  })),
];

const prompts = [
  prompt('test_simple_prompt', 'Text', {}, () => 'This is a simple prompt for testing.'),
  prompt(
    'test_prompt_with_arguments',
    'Repeats its arguments',
    { arg1: 'string', arg2: 'string' },
    ({ arg1, arg2 }) => `Prompt with arguments: arg1='${arg1}', arg2='${arg2}'`,
    { complete: { arg1: ['paris', 'park', 'party'] } },
  ),
  prompt('test_prompt_with_embedded_resource', 'A resource', { resourceUri: 'string' }, ({ resourceUri }) => [
    { role: 'user', content: createEmbeddedResource(resourceUri, 'Embedded resource content for testing.') },
    'Please process the embedded resource above.',
  ]),
  prompt('test_prompt_with_image', 'An image', {}, () => [
    { role: 'user', content: IMAGE },
    'Please analyze the image above.',
  ]),
  prompt('test_input_required_result_prompt', 'Elicits its context', {}, async (_, { elicit }) => {
    const message = 'What context should the prompt use?';
    const { content } = await elicit(message, { context: 'string' }, { key: 'user_context' });
    return `Context: ${content?.context}`;
  }),
];

/** Serves the fixture on a free loopback port. The suite sends no token. */
export function startFixture(): Promise<HttpServer> {
  const server = createServer({
    name: 'conformance',
    tools: [...tools, ...inputRequestTools],
    resources,
    prompts,
  });
  server.addTool(
    tool('test_trigger_tool_change', 'Sends tools/list_changed', {}, () => server.listChanged('tools')),
  );
  server.addTool(
    tool('test_trigger_prompt_change', 'Sends prompts/list_changed', {}, () => server.listChanged('prompts')),
  );
  return serveHttp(server, { port: 0, auth: false });
}
