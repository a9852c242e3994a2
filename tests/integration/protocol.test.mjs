// MCP on the wire, in each revision.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { MODERN, Profile } from '../support/connector.mjs';

const profile = new Profile();
const key = await profile.createKey('app');
const server = await profile.serve();
after(() => server.stop());
const legacy = server.client(key);
const modern = server.client(key, MODERN);
const unversioned = server.client(key, null);

const fault = ({ status, body }) => [status, body.error?.code];
const VERSION = 'io.modelcontextprotocol/protocolVersion';

test('initialize echoes a legacy version, or offers the newest one', async () => {
  for (const [asked, agreed] of [
    ['2025-03-26', '2025-03-26'],
    ['2025-06-18', '2025-06-18'],
    ['2025-11-25', '2025-11-25'],
    ['2024-11-05', '2025-11-25'],
    [MODERN, '2025-11-25'],
  ]) {
    const { body, headers } = await unversioned.send('initialize', { protocolVersion: asked, capabilities: {} });
    assert.equal(body.result.protocolVersion, agreed);
    assert.match(body.result.instructions, /1\.1\.0/);
    assert.deepEqual(Object.keys(body.result.capabilities), ['completions', 'logging', 'prompts', 'resources', 'tools']);
    assert.equal(headers.get('mcp-session-id'), null);
  }
});

test('ids keep their type and digits', async () => {
  for (const id of ['0', '""', '"7"', '-3', '9007199254740993'])
    assert.equal((await legacy.post(`{"jsonrpc":"2.0","id":${id},"method":"ping"}`)).text, `{"jsonrpc":"2.0","id":${id},"result":{}}`);
});

test('notifications and responses get an empty 202', async () => {
  for (const message of [{ method: 'notifications/initialized' }, { id: 1, result: {} }]) {
    const { status, text } = await legacy.post({ jsonrpc: '2.0', ...message });
    assert.deepEqual([status, text], [202, '']);
  }
});

test('malformed messages get the right error', async () => {
  for (const [text, code] of [
    ['{', -32700],
    ['', -32700],
    ['{"jsonrpc":"2.0","id":1,"method":"ping"}\0x', -32700],
    ['7', -32600],
    ['{"id":1,"method":"ping"}', -32600],
    ['{"jsonrpc":"2.0","id":null,"method":"ping"}', -32600],
    ['{"jsonrpc":"2.0","id":1.5,"method":"ping"}', -32600],
    ['{"jsonrpc":"2.0","id":1,"method":7}', -32600],
    ['{"jsonrpc":"2.0","id":1,"method":"ping","params":[1]}', -32602],
  ])
    assert.deepEqual(fault(await legacy.post(text)), [400, code], text);
  assert.equal((await legacy.post('{}', { 'content-type': 'text/plain' })).status, 415);
  assert.equal((await legacy.send('ping', {}, { 'content-type': 'Application/JSON; charset=utf-8' })).status, 200);
  assert.equal((await legacy.send('ping', {}, { 'mcp-protocol-version': '1999-01-01' })).status, 400);
});

test('legacy errors travel in HTTP 200', async () => {
  for (const [method, params, code] of [
    ['no/such', {}, -32601],
    ['server/discover', {}, -32601],
    ['tools/call', { name: 'nope' }, -32602],
    ['tools/call', { name: 7 }, -32602],
    ['tools/call', { name: 'listDocs', arguments: [] }, -32602],
    ['tools/list', { cursor: 'made up' }, -32602],
    ['resources/read', { uri: 'docs://nope' }, -32002],
    ['prompts/get', { name: 'nope' }, -32602],
  ])
    assert.deepEqual(fault(await legacy.send(method, params)), [200, code], method);
});

test('bad arguments are a result that names the argument', async () => {
  const result = await legacy.call('searchDocs', { query: 7 });
  assert.equal(result.isError, true);
  assert.match(result.content[0].text, /"query".*"string"/);
});

test('only 2025-03-26 takes batches', async () => {
  const batch = [
    { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'listGoals' } },
    { jsonrpc: '2.0', method: 'notifications/initialized' },
    { jsonrpc: '2.0', id: 'b', method: 'ping' },
    7,
  ];
  const { body } = await unversioned.post(batch);
  assert.deepEqual(body.map((each) => [String(each.id), each.error?.code]).sort(), [['1', undefined], ['b', undefined], ['undefined', -32600]]);
  assert.equal((await unversioned.post([batch[1]])).status, 202);
  assert.deepEqual(fault(await unversioned.post([])), [400, -32600]);
  assert.deepEqual(fault(await unversioned.post([{ jsonrpc: '2.0', id: 1, method: 'initialize' }])), [400, -32600]);
  assert.deepEqual(fault(await legacy.post(batch)), [400, -32600]);
  assert.deepEqual(fault(await modern.post(batch)), [400, -32600]);
});

test('modern results carry their type, server and cache terms; legacy ones do not', async () => {
  const discovered = await modern.result('server/discover');
  assert.equal(discovered.supportedVersions[0], MODERN);
  assert.match(discovered.instructions, /1\.1\.0/);
  for (const method of ['server/discover', 'tools/list', 'prompts/list', 'resources/list', 'resources/templates/list']) {
    const { resultType, ttlMs, cacheScope, _meta } = await modern.result(method);
    assert.deepEqual([resultType, ttlMs, cacheScope], ['complete', 0, 'private'], method);
    assert.equal(_meta['io.modelcontextprotocol/serverInfo'].name, 'aik-connector');
  }
  assert.equal((await modern.call('listGoals')).resultType, 'complete');
  assert.deepEqual(Object.keys(await legacy.result('tools/list')), ['tools']);
});

test('modern faults have their own statuses and codes', async () => {
  const call = (headers) => modern.send('tools/call', { name: 'listGoals' }, headers);
  assert.deepEqual(fault(await call({ 'mcp-method': null })), [400, -32020]);
  assert.deepEqual(fault(await call({ 'mcp-method': 'Tools/Call' })), [400, -32020]);
  assert.deepEqual(fault(await call({ 'mcp-name': 'getDoc' })), [400, -32020]);
  assert.deepEqual(fault(await call({ 'mcp-protocol-version': null })), [400, -32020]);
  assert.deepEqual(fault(await call({ 'mcp-name': `=?base64?${btoa('listGoals')}?=` })), [200, undefined]);
  assert.deepEqual(fault(await modern.post({ jsonrpc: '2.0', id: 1, method: 'tools/list' }, { 'mcp-method': 'tools/list' })), [400, -32602]);
  for (const removed of ['initialize', 'ping', 'logging/setLevel', 'resources/subscribe'])
    assert.deepEqual(fault(await modern.send(removed)), [404, -32601]);
  assert.deepEqual(fault(await modern.send('resources/read', { uri: 'docs://nope' })), [200, -32602]);

  const future = await modern.send('tools/list', { _meta: { [VERSION]: '2099-01-01' } }, { 'mcp-protocol-version': '2099-01-01' });
  assert.deepEqual(fault(future), [400, -32022]);
  assert.equal(future.body.error.data.requested, '2099-01-01');
  assert.ok(future.body.error.data.supported.includes(MODERN));
});

test('a progress token does not make a request modern', async () => {
  assert.equal((await legacy.result('tools/call', { name: 'listGoals', _meta: { progressToken: 1 } })).resultType, undefined);
});

test('the resource template completes slugs', async () => {
  const params = { ref: { type: 'ref/resource', uri: 'docs://{+slug}' }, argument: { name: 'slug', value: 'Samples/goals/' } };
  const { values, hasMore } = (await legacy.result('completion/complete', params)).completion;
  assert.deepEqual([values, hasMore], [(await legacy.callJson('listGoals')).goals.map((goal) => goal.slug), false]);
});

test('an error whose request has no usable id has none, not null', async () => {
  for (const reply of [await legacy.post('{'), await server.client('unknown').send('ping')])
    assert.deepEqual(Object.keys(reply.body), ['jsonrpc', 'error']);
});

test('an unknown revision is refused on GET and DELETE too', async () => {
  for (const method of ['GET', 'DELETE'])
    assert.equal((await fetch(server.url, { method, headers: { authorization: `Bearer ${key}`, 'mcp-protocol-version': '1999-01-01' } })).status, 400);
});

test('a name outside ASCII must be wrapped in its header', async () => {
  const read = (header) => modern.send('resources/read', { uri: 'docs://é' }, { 'mcp-name': header });
  assert.deepEqual(fault(await read(Buffer.from('docs://é').toString('latin1'))), [400, -32020]);
  assert.deepEqual(fault(await read(`=?base64?${Buffer.from('docs://é').toString('base64')}?=`)), [200, -32602]);
});

test('only a known log level can be set', async () => {
  assert.deepEqual(await legacy.result('logging/setLevel', { level: 'notice' }), {});
  assert.deepEqual(fault(await legacy.send('logging/setLevel', { level: 'loud' })), [200, -32602]);
});
