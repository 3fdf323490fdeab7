import { testSharedState } from '../test/replicas/state-contract.ts';
import { memoryState } from './shared-state.ts';

testSharedState(() => Array(2).fill(memoryState()));
