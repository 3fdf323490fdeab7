import { join } from 'node:path';
import { buildExecutable } from '@mcpkit/dev';
import { measureLongChats, measureLongReplies } from '../scale/chats.ts';
import { MAX_GROWTH_RATIO, SERVER_PATH } from '../scale/growth.ts';
import { measureDeepSchemas, measureLargeMessages, measureWideSchemas } from '../scale/messages.ts';
import { measureManyServers, measureManyTools } from '../scale/tool-lists.ts';
import { measureLargeTrees } from '../scale/trees.ts';
import type { Suite } from '../suite.ts';
import { createTemporaryDirectory } from '../temporary-directory.ts';

export const suite: Suite = {
  method: [
    `Each feature at a size and at ten times that size, which may take ${MAX_GROWTH_RATIO} times as long. The client is`,
    '`@mcpkit/client` on stdio unless a row says otherwise, and every result is validated. Values are elapsed time:',
    'medians of 3 to 101 runs, but single runs for first calls, for starting many servers and for `mcpkit chat`.',
    'Commands are timed from spawn to exit. The models are scripted, and respond immediately.',
  ].join('\n'),

  async run() {
    using directory = createTemporaryDirectory();
    const { path: executable } = await buildExecutable(SERVER_PATH, { out: join(directory.path, 'server') });
    return [
      ...(await measureManyTools(directory.path, executable)),
      ...(await measureLargeMessages(executable)),
      ...(await measureDeepSchemas()),
      ...(await measureWideSchemas()),
      ...(await measureManyServers(directory.path)),
      ...(await measureLongChats(directory.path)),
      ...(await measureLongReplies(directory.path)),
      // Last, because flushing its files to disk would slow any later measurement.
      ...(await measureLargeTrees(directory.path)),
    ];
  },
};
