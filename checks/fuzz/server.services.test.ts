import { test } from 'vitest';
import { fuzzServer } from './test/fuzz-server.ts';
import { TRANSPORTS } from './test/raw-clients.ts';

test.each(TRANSPORTS)('100,000 mutated messages over %s', (name) => fuzzServer(name, 100_000), 300_000);
