import { acceptedContent, inputRequired, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { addFeatures, echoParams, OPTIONS } from './sdk-features.mjs';

const [legacy = 'serve', delayMs = 0] = process.argv.slice(2);
await new Promise((resolve) => setTimeout(resolve, Number(delayMs)));

serveStdio(
  () => {
    const server = new McpServer({ name: 'peer', version: '1' }, OPTIONS);
    addFeatures(server, {
      log: (context, data) => context.mcpReq.log('info', data),
      elicit(context, params, createResult) {
        const content = acceptedContent(context.mcpReq.inputResponses, 'who');
        return content
          ? createResult(content)
          : inputRequired({ inputRequests: { who: inputRequired.elicit(params) } });
      },
    });
    server.server.setRequestHandler('acme/echo', { params: z.any() }, echoParams);
    server.server.setRequestHandler('acme/client', { params: z.any() }, (_, { mcpReq: { envelope } }) => ({
      clientInfo: envelope['io.modelcontextprotocol/clientInfo'],
      capabilities: envelope['io.modelcontextprotocol/clientCapabilities'],
    }));
    return server;
  },
  { legacy },
);
