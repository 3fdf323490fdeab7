import { serve } from '@mcpkit/server';
import { createReplica } from './create-replica.mjs';

await serve(createReplica(Number(process.argv[2]), process.argv[3]));
