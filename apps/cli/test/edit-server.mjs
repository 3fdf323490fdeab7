import { serve, tool } from '@mcpkit/server';

await serve('editor', [tool('edit', 'Edit text', { oldText: 'string', newText: 'string' }, () => 'Edited')]);
