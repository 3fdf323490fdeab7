import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { callText, connect, errorMessage } from '@mcpkit/client';

using root = mkdtempDisposableSync(join(tmpdir(), 'jailed-'));
const serverPath = join(import.meta.dirname, 'stock-server.mjs');
const files = await connect({ command: process.execPath, args: [serverPath, root.path] });

await callText(files, 'fs_write', { path: 'notes/today.txt', content: 'Buy milk' });
console.log('read:', await callText(files, 'fs_read', { path: 'notes/today.txt' }));
console.log('list:', await callText(files, 'fs_list'));
console.log('denied:', errorMessage(await files.callTool('fs_read', { path: '../outside.txt' })));

await files.close();
