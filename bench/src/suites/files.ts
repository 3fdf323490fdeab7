import { spawnSync } from 'node:child_process';
import { generateFixture, TREE } from '../files/fixture.ts';
import { compareWithPeers, measureLargeRead, SMALL_ROUNDS, TREE_ROUNDS } from '../files/peer-comparison.ts';
import { measureRemainingTools } from '../files/remaining-tools.ts';
import type { Suite } from '../suite.ts';
import { createTemporaryDirectory } from '../temporary-directory.ts';

export const suite: Suite = {
  method: [
    'The stock pack over stdio, one call at a time, every result validated. Official is',
    '`@modelcontextprotocol/server-filesystem`. ripgrep is started for each search, and its start-up is included.',
    `The tree is ${TREE.fileCount} generated files and ${TREE.bytes / 1e6} MB of code-like text, in the page cache.`,
    `Medians of ${SMALL_ROUNDS.rounds} small calls or ${TREE_ROUNDS.rounds} passes over the tree, after a warm-up.`,
    'The 200 MB read is one call to a new server: mcpkit returns the first part, Official with all of it.',
    'The second table has medians of 3 to 200 calls.',
  ].join('\n'),

  async run() {
    using directory = createTemporaryDirectory();
    const fixture = generateFixture(directory.path);
    // Flush now, or the kernel would write the new files to disk during the measurements.
    spawnSync('sync', ['--file-system', directory.path]);
    return [
      ...(await compareWithPeers(fixture)),
      ...(await measureLargeRead(fixture)),
      ...(await measureRemainingTools(fixture)),
    ];
  },
};
