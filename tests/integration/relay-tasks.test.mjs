// Tasks through the relay: they pass within one era, and are not offered across eras.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listen, sendJson, textResult } from '../standins/mcp-http.mjs';
import { LEGACY, MODERN } from '../support/connector.mjs';
import { openSession, startRelay } from '../support/relay.mjs';

const task = { taskId: 'task-1', status: 'working', ttl: 60000, own: 'field' };
const tools = [
  { name: 'plain', inputSchema: { type: 'object' } },
  { name: 'slow', inputSchema: { type: 'object' }, execution: { taskSupport: 'required' } },
];
const extensions = { 'io.modelcontextprotocol/tasks': {} };

/** A relay to a server that answers each method with its entry in `results`. */
async function relayTo(t, results) {
  const upstream = await listen((request, response, body) => {
    if (body?.id === undefined) return response.writeHead(request.method === 'POST' ? 202 : 405).end();
    const result = { 'tools/list': { tools }, ...results }[body.method];
    const answer = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
    sendJson(response, result ? 200 : 404, { jsonrpc: '2.0', id: body.id, ...answer });
  });
  return { upstream, ...(await startRelay(t, upstream, undefined, 'tasks-service-key')) };
}

test('a legacy task is started, watched, collected and cancelled, and only its own key sees it', async (t) => {
  const offered = { list: {}, cancel: {}, requests: { tools: { call: {} } } };
  const results = {
    'tools/call': { task },
    'tasks/get': task,
    'tasks/result': textResult('done'),
    'tasks/cancel': { ...task, status: 'cancelled' },
  };
  const initialize = { protocolVersion: LEGACY, capabilities: { tools: {}, tasks: offered }, serverInfo: { name: 's', version: '1' } };
  const { upstream, profile, server, full, read } = await relayTo(t, {
    initialize,
    'tasks/list': { tasks: [{ ...task, taskId: 'from-elsewhere' }, task], nextCursor: 'more' },
    ...results,
  });
  const client = server.client(full);
  assert.deepEqual((await openSession(client)).capabilities.tasks, offered);
  for (const [method, result] of Object.entries(results)) {
    const params = method === 'tools/call' ? { name: 'slow', arguments: {}, task: { ttl: 60000 } } : { taskId: task.taskId };
    assert.deepEqual(await client.result(method, params), result);
    assert.deepEqual(upstream.received(method)[0].body.params, params);
  }
  assert.deepEqual(await client.result('tasks/list'), { tasks: [task], nextCursor: 'more' });
  const actions = (await profile.audit()).map(({ action }) => action).filter((action) => action.startsWith('ai.tasks.'));
  assert.deepEqual(actions, ['ai.tasks.list', 'ai.tasks.cancel', 'ai.tasks.get', 'ai.tasks.get']);

  const other = server.client(read);
  assert.deepEqual((await other.result('tasks/list')).tasks, []);
  for (const method of ['tasks/get', 'tasks/result', 'tasks/cancel'])
    assert.equal((await other.send(method, { taskId: task.taskId })).body.error.data.code, 'task_unknown');

  const modern = server.client(full, MODERN);
  assert.deepEqual((await modern.result('server/discover')).capabilities, { tools: {} });
  assert.deepEqual(await modern.toolNames(), ['plain']);
  assert.equal((await modern.send('tasks/get', { taskId: task.taskId }, { 'mcp-name': task.taskId })).body.error.code, -32601);
  assert.equal(upstream.received('tasks/get').length, 1);
});

test('a task stays its key\'s when the service is changed, and asking about one does not claim it', async (t) => {
  const initialize = { protocolVersion: LEGACY, capabilities: { tools: {}, tasks: { list: {} } }, serverInfo: { name: 's', version: '1' } };
  const { profile, server, full, read } = await relayTo(t, { initialize, 'tools/call': { task }, 'tasks/get': task, 'tasks/list': { tasks: [task] } });
  const [owner, other] = [server.client(full), server.client(read)];
  await other.result('tasks/get', { taskId: task.taskId });
  await owner.result('tools/call', { name: 'slow', arguments: {}, task: {} });
  await profile.ok(['service', 'set', 'remote', '--timeout', '90s']);
  assert.deepEqual((await owner.result('tasks/list')).tasks, [task]);
  assert.equal((await other.send('tasks/cancel', { taskId: task.taskId })).body.error.data.code, 'task_unknown');
});

test('a modern task keeps its result type, and its id goes in Mcp-Name', async (t) => {
  const results = { 'tasks/get': { resultType: 'complete', ...task }, 'tasks/update': { resultType: 'complete' }, 'tasks/cancel': { resultType: 'complete' } };
  const { upstream, server, full, read } = await relayTo(t, {
    'server/discover': { resultType: 'complete', supportedVersions: [MODERN], capabilities: { tools: {}, extensions } },
    'tools/call': { resultType: 'task', ...task },
    ...results,
  });
  const client = server.client(full, MODERN);
  assert.deepEqual((await client.result('server/discover')).capabilities.extensions, extensions);
  assert.partialDeepStrictEqual(await client.call('slow'), { resultType: 'task', ...task });
  for (const [method, result] of Object.entries(results)) {
    const { body } = await client.send(method, { taskId: task.taskId }, { 'mcp-name': task.taskId });
    assert.partialDeepStrictEqual(body, { result });
    assert.equal((await server.client(read, MODERN).send(method, { taskId: task.taskId }, { 'mcp-name': task.taskId })).body.error.code, -32602);
    assert.equal(upstream.received(method)[0].headers['mcp-name'], task.taskId);
  }
  assert.deepEqual((await openSession(server.client(full))).capabilities, { tools: {} });
});
