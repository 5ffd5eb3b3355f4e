import { createHash } from 'node:crypto';
import { PAGE_BYTES, PAGE_RECORDS, STORE_FORMAT } from '../backend.ts';
import { SEPARATOR } from '../position.ts';
import { ABSENT, REVISION_LENGTH, REVISION_PATTERN, REVISION_PREFIX, UNREADABLE } from '../record.ts';

export interface Script {
  source: string;
  sha: string;
}

export const FORMAT_KEY = 'parlour:format';
/** Before an index's name: a sorted set of positions. All score 0, so Redis orders them bytewise. */
export const INDEX_PREFIX = 'parlour:index:';
/** How long a snapshot outlives its last page, so that a killed backup leaves nothing behind. */
const SNAPSHOT_LEASE_SECONDS = 300;

function script(body: string): Script {
  const source = `
    local RECORD, INDEX = 'parlour::', '${INDEX_PREFIX}' -- the first is where Keyv looks
    local ALL_KEYS, ENTRIES, SNAPSHOTS = 'parlour:keys', 'parlour:entries', 'parlour:snapshots'
    local function position(sort, key) return sort .. '${SEPARATOR}' .. key end
    local function entriesOf(key) return redis.call('HGET', ENTRIES, key) or '{}' end
    local function savedRecords(id) return 'parlour:snapshot:' .. id .. ':records' end
    local function savedKeys(id) return 'parlour:snapshot:' .. id .. ':keys' end
    ${body}`;
  return { source, sha: createHash('sha1').update(source).digest('hex') };
}

/**
 * Takes the number of checks, a key and revision for each, then a key, entries and text for each write.
 * A write whose entries are '' is a deletion.
 */
export const COMMIT = script(`
  local function revisionOf(key)
    if redis.call('EXISTS', RECORD .. key) == 0 then return '${ABSENT}' end
    local head = redis.call('GETRANGE', RECORD .. key, 0, ${REVISION_PREFIX.length + REVISION_LENGTH})
    return string.match(head, '^${REVISION_PREFIX}(${REVISION_PATTERN})') or '${UNREADABLE}'
  end

  local firstWrite = 2 + 2 * ARGV[1]
  for i = 2, firstWrite - 1, 2 do
    if revisionOf(ARGV[i]) ~= ARGV[i + 1] then return 0 end
  end

  -- Redis doesn't roll a script back, so whatever could fail is done before the first record changes.
  local writes = {}
  for i = firstWrite, #ARGV, 3 do
    local write = { key = ARGV[i], entries = ARGV[i + 1], text = ARGV[i + 2] }
    if write.entries == '' then write.entries, write.text = '{}', nil end
    local previous = entriesOf(write.key)
    if previous ~= write.entries then write.old, write.new = cjson.decode(previous), cjson.decode(write.entries) end
    writes[#writes + 1] = write
  end

  -- Copy on write: each open snapshot keeps a record as it was before its first change.
  for _, id in ipairs(redis.call('SMEMBERS', SNAPSHOTS)) do
    if redis.call('EXISTS', savedRecords(id)) == 0 then
      redis.call('SREM', SNAPSHOTS, id)
    else
      for _, write in ipairs(writes) do
        if redis.call('ZADD', savedKeys(id), 0, write.key) == 1 then
          local text = redis.call('GET', RECORD .. write.key)
          if text then
            redis.call('HSET', savedRecords(id), 'text:' .. write.key, text)
            redis.call('HSET', savedRecords(id), 'entries:' .. write.key, entriesOf(write.key))
          end
        end
      end
      redis.call('EXPIRE', savedKeys(id), ${SNAPSHOT_LEASE_SECONDS})
    end
  end

  for _, write in ipairs(writes) do
    local key = write.key
    if not write.text then
      redis.call('DEL', RECORD .. key)
      redis.call('ZREM', ALL_KEYS, key)
    else
      redis.call('SET', RECORD .. key, write.text)
      redis.call('ZADD', ALL_KEYS, 0, key)
    end
    if write.old then
      for name, sort in pairs(write.old) do
        if write.new[name] ~= sort then redis.call('ZREM', INDEX .. name, position(sort, key)) end
      end
      for name, sort in pairs(write.new) do
        if write.old[name] ~= sort then redis.call('ZADD', INDEX .. name, 0, position(sort, key)) end
      end
      if next(write.new) then redis.call('HSET', ENTRIES, key, write.entries) else redis.call('HDEL', ENTRIES, key) end
    end
  end
  -- A flush under a running bot takes the format with it.
  redis.call('SETNX', '${FORMAT_KEY}', ${STORE_FORMAT})
  return 1`);

/** Takes an index, an upper bound as ZLEXCOUNT wants it, and the ranks to start at and stop before. */
export const LIST = script(`
  -- By rank, because the LIMIT of a range by value walks its whole offset.
  local stop = math.min(redis.call('ZLEXCOUNT', INDEX .. ARGV[1], '-', ARGV[2]), tonumber(ARGV[4]))
  if stop <= tonumber(ARGV[3]) then return {} end
  return redis.call('ZRANGE', INDEX .. ARGV[1], ARGV[3], stop - 1)`);

/** Takes an index and a record's key. */
export const RANK = script(`
  local sort = cjson.decode(entriesOf(ARGV[2]))[ARGV[1]]
  return sort and redis.call('ZRANK', INDEX .. ARGV[1], position(sort, ARGV[2]))`);

/** Takes a new snapshot's id. */
export const OPEN_SNAPSHOT = script(`
  -- A full Redis refuses a script only at its first write, and never for a deletion. So this lets a backup begin.
  redis.call('DEL', savedRecords(ARGV[1]))
  redis.call('HSET', savedRecords(ARGV[1]), 'open', 1)
  redis.call('EXPIRE', savedRecords(ARGV[1]), ${SNAPSHOT_LEASE_SECONDS})
  redis.call('SADD', SNAPSHOTS, ARGV[1])`);

/** Takes a snapshot's id and the last key read. Returns the next such key ('' at the end) and the records up to it. */
export const READ_SNAPSHOT = script(`
  local id, from = ARGV[1], '(' .. ARGV[2]
  if redis.call('EXPIRE', savedRecords(id), ${SNAPSHOT_LEASE_SECONDS}) == 0 then
    return redis.error_reply('ERR the snapshot expired before it was read')
  end
  redis.call('EXPIRE', savedKeys(id), ${SNAPSHOT_LEASE_SECONDS})

  local records, bytes, last = {}, 0, nil
  for _, key in ipairs(redis.call('ZRANGEBYLEX', ALL_KEYS, from, '+', 'LIMIT', 0, ${PAGE_RECORDS})) do
    local text = not redis.call('ZSCORE', savedKeys(id), key) and redis.call('GET', RECORD .. key)
    if text then records[#records + 1] = { key, text, entriesOf(key) } end
    last, bytes = key, bytes + #(text or '')
    if bytes >= ${PAGE_BYTES} then break end
  end
  for _, key in ipairs(redis.call('ZRANGEBYLEX', savedKeys(id), from, last and '[' .. last or '+')) do
    local saved = redis.call('HMGET', savedRecords(id), 'text:' .. key, 'entries:' .. key)
    if saved[1] then records[#records + 1] = { key, saved[1], saved[2] } end
  end
  return { last or '', records }`);

/** Takes a snapshot's id. */
export const CLOSE_SNAPSHOT = script(`
  redis.call('SREM', SNAPSHOTS, ARGV[1])
  redis.call('UNLINK', savedRecords(ARGV[1]), savedKeys(ARGV[1]))`);
