// Each script is one atomic round trip. KEYS[1] is a session's hash; KEYS[2] is a sorted set of all sessions by
// expiry time, which is used to count them. Times come from Redis, so the replicas' clocks may differ.

const NOW = `
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

const REFRESH_EXPIRY = `
redis.call('PEXPIRE', KEYS[1], ARGV[1])
redis.call('ZADD', KEYS[2], now + ARGV[1], KEYS[1])`;

/** Arguments: the idle time, the limit, then names and values. The field with an empty name keeps the hash from being deleted. */
export const CREATE_SESSION = `${NOW}
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
if redis.call('ZCARD', KEYS[2]) >= tonumber(ARGV[2]) then return 0 end
redis.call('HSET', KEYS[1], '', '')
for i = 3, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end${REFRESH_EXPIRY}
return 1`;

/** Argument: the idle time. Returns names and values, or none when there is no such session. */
export const READ_SESSION = `${NOW}
local fields = redis.call('HGETALL', KEYS[1])
if #fields > 0 then${REFRESH_EXPIRY}
end
return fields`;

/** Arguments: how many fields to remove, their names, then the names and values to set. */
export const UPDATE_SESSION = `
if redis.call('EXISTS', KEYS[1]) == 0 then return end
for i = 2, ARGV[1] + 1 do redis.call('HDEL', KEYS[1], ARGV[i]) end
for i = ARGV[1] + 2, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[i], ARGV[i + 1]) end`;

export const DELETE_SESSION = `
redis.call('DEL', KEYS[1])
redis.call('ZREM', KEYS[2], KEYS[1])`;

/** Here KEYS[1] is the secret's key. Argument: the proposed secret. */
export const AGREE_ON_SECRET = `
redis.call('SET', KEYS[1], ARGV[1], 'NX')
return redis.call('GET', KEYS[1])`;
