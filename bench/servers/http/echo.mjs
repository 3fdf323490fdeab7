import { serve, tool } from '@mcpkit/server';

const echo = tool('echo_0', 'Echo', { text: 'string' }, ({ text }) => text);
await serve('echo', [echo], { http: process.argv[2], auth: false });
