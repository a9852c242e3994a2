-- For wrk: calls getItem with a new id each time, and counts the replies that lack the item's last member.
local id = 0
local ending
local threads = {}
wrong = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  -- Ids stay unique within the peer's one session, from run to run.
  id = tonumber(args[1])
  ending = args[2]
end

function request()
  id = id + 1
  local body = '{"jsonrpc":"2.0","id":%.0f,"method":"tools/call","params":{"name":"getItem","arguments":{"id":"7"}}}'
  return wrk.format("POST", nil, nil, string.format(body, id))
end

function response(status, _, body)
  if status ~= 200 or not body:find(ending, 1, true) then wrong = wrong + 1 end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"calls":%d,"seconds":%f,"medianUs":%d,"wrong":%d}', summary.requests, summary.duration / 1e6,
    latency:percentile(50), threads[1]:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout))
end
