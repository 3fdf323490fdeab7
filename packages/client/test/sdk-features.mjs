import { z } from 'zod';

export const OPTIONS = { instructions: 'Be brief.', capabilities: { logging: {} } };

const createTextResult = (value) => ({ content: [{ type: 'text', text: String(value) }] });
const ELICITATION_PARAMS = {
  message: 'Who?',
  requestedSchema: { type: 'object', properties: { name: { type: 'string' } } },
};

/** The handler of the custom method `acme/echo`. */
export const echoParams = (params) => ({ params, extra: { nested: [1] }, _meta: { 'acme/trace': 'abc' } });

/** Registers the same tools, resource and prompt on a server of either SDK version. */
export function addFeatures(server, { log, elicit }) {
  server.registerTool('add', { inputSchema: z.object({ a: z.number(), b: z.number() }) }, ({ a, b }) =>
    createTextResult(a + b),
  );
  server.registerTool('addTool', {}, () => {
    server.registerTool(`new${performance.now()}`, {}, () => createTextResult('new'));
    return createTextResult('added');
  });
  server.registerTool('log', {}, async (context) => {
    await log(context, 'noted');
    return createTextResult('logged');
  });
  server.registerTool('greet', {}, (context) =>
    elicit(context, ELICITATION_PARAMS, ({ name }) => createTextResult(`Hello ${name}`)),
  );
  server.registerResource('note', 'note://one', {}, (uri) => ({
    contents: [{ uri: uri.href, text: 'one' }],
  }));
  server.registerPrompt('hi', {}, () => ({
    messages: [{ role: 'user', content: { type: 'text', text: 'Hi' } }],
  }));
}
