// A server written as handlers. An omitted handler keeps its default.
import { createServer, ErrorCode, RpcError, serve } from '@mcpkit/server';

const createObjectSchema = (name) => ({
  type: 'object',
  properties: { [name]: { type: 'string' } },
  required: [name],
});

/** @type {import('@mcpkit/server').ServerBehaviour} */
const handlers = {
  handleListTools: () => ({
    tools: [
      {
        name: 'upcase',
        description: 'Convert text to uppercase',
        inputSchema: createObjectSchema('text'),
        outputSchema: createObjectSchema('output'),
      },
    ],
  }),

  handleCallTool(_requestId, { name, arguments: args }, context) {
    if (name !== 'upcase') return context.next();
    if (typeof args?.text !== 'string') throw new RpcError(ErrorCode.InvalidParams, 'text must be a string');
    const output = args.text.toUpperCase();
    return { content: [{ type: 'text', text: output }], structuredContent: { output } };
  },
};

await serve(createServer({ name: 'upcase', handlers }));
