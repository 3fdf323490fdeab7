#!/usr/bin/env node
import { runStockCli } from './cli.ts';

await runStockCli(process.argv.slice(2), 'mcpkit-stock');
