export { type RedisOptions, type RedisState, redisState } from './redis/redis-state.ts';
