import { join } from 'node:path';
import { checkArgs, toolMap } from '@mcpkit/schema';
import { createTemporaryDirectory, writeTree } from '../../../test/files.ts';
import { all } from '../src/index.ts';

/** Creates the stock tools on a temporary root that contains `tree`. A path `../name` is outside the root. */
export function createPack(tree = {}, options = {}) {
  const base = createTemporaryDirectory();
  const root = join(base, 'root');
  writeTree(root, tree);
  const tools = toolMap(all({ root, ...options }));
  const call = async (name, args = {}, context = undefined) =>
    tools[name].run(checkArgs(tools[name], args), context);
  return { base, root, call };
}
