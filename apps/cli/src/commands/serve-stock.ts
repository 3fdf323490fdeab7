import { runStockCli } from '@mcpkit/stock-server/cli';
import type { RawCommand } from '../arguments/options.ts';

export default { runRaw: (argv) => runStockCli(argv, 'mcpkit serve-stock') } satisfies RawCommand;
