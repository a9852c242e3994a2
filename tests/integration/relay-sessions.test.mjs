// Sessions and streams of a relayed legacy server: whose they are, and what happens when they end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listen, serveStatelessly } from '../standins/mcp-http.mjs';
import { readTool, startUpstream } from '../standins/mcp-upstream.mjs';
import { eventually, MODERN } from '../support/connector.mjs';
import { openSession, sessionRequest, startRelay, textOf } from '../support/relay.mjs';
import { connectSdk } from '../support/sdk-clients.mjs';

test('sessions', async (t) => {
  const upstream = await startUpstream('legacy');
  const { profile, server, full, read } = await startRelay(t, upstream);
  const session = async (key) => {
    const client = server.client(key);
    await openSession(client);
    return client;
  };
  const held = (label) => eventually(() => assert.ok(upstream.held.has(label)));
  const lastOutcomeOf = async (tool) => (await profile.audit()).find((row) => row.tool === tool).outcome;

  await t.test('a session works only with the key that opened it, and DELETE ends it upstream too', async () => {
    const owner = await session(full);
    assert.ok(!upstream.sessions.has(owner.sessionId));
    const other = Object.assign(server.client(read), { sessionId: owner.sessionId });
    assert.equal((await other.send('tools/list', {}, { 'mcp-session-id': owner.sessionId })).status, 404);
    assert.equal((await sessionRequest(other)).status, 404);
    assert.equal((await sessionRequest(other, 'DELETE')).status, 404);

    const stream = await sessionRequest(owner);
    const before = upstream.sessions.size;
    assert.equal((await sessionRequest(owner, 'DELETE')).status, 200);
    await stream.ended;
    await eventually(() => assert.equal(upstream.sessions.size, before - 1));
    assert.equal((await owner.send('tools/list')).status, 404);
  });

  await t.test("two AI apps with one key never see each other's messages", async (each) => {
    const [ada, bob] = await Promise.all(['Ada', 'Bob'].map((name) => connectSdk('v1', { url: server.url, key: full }, name)));
    each.after(() => Promise.all([ada.close(), bob.close()]));
    assert.deepEqual((await Promise.all([ada.call('ask'), bob.call('ask')])).map(textOf), ['Ada: because', 'Bob: because']);
    await ada.subscribeResource({ uri: 'note://ada' });
    await ada.call('log', { text: 'private' });
    await eventually(() => (upstream.changeResource('note://ada'), assert.ok(ada.notices.length > 1)));
    await bob.call('echo');
    assert.deepEqual(bob.notices, []);
  });

  await t.test('modern AI apps that share a key and a progress token each get their own progress', async () => {
    const hold = (label) =>
      server.client(full, MODERN).send('tools/call', { name: 'hold', arguments: { label }, _meta: { progressToken: 0 } });
    const replies = [hold('one'), hold('two')];
    await Promise.all([held('one'), held('two')]);
    for (const [index, label] of ['one', 'two'].entries()) {
      upstream.held.get(label)();
      const progress = (await replies[index]).text.match(/^data: .*progress.*$/gm).map((line) => JSON.parse(line.slice(6)).params);
      assert.deepEqual(progress, [{ progressToken: 0, progress: 1, message: label }]);
    }
  });

  await t.test('an expired session is renewed, with its subscriptions and stream, and the write runs once', async () => {
    const client = await session(full);
    await client.result('resources/subscribe', { uri: 'note://kept' });
    const stream = await sessionRequest(client);
    await upstream.expireSessions();
    const { text } = await client.post({ jsonrpc: '2.0', id: 'mine', method: 'tools/call', params: { name: 'save' } });
    assert.match(text, /"id":"mine","result"/);
    await eventually(() => (upstream.changeResource('note://kept'), assert.match(stream.text, /note:\/\/kept/)));
    assert.match(stream.text, /tools\/list_changed/);
  });

  await t.test('a write outlives an AI app that leaves, but hears one that cancels', async () => {
    const client = await session(full);
    const leave = new AbortController();
    const left = client.send('tools/call', { name: 'hold_write', arguments: { label: 'left' } }, {}, leave.signal);
    await held('left');
    leave.abort();
    await assert.rejects(left);
    await client.call('echo');
    upstream.held.get('left')();
    await eventually(async () => assert.equal(await lastOutcomeOf('hold_write'), 'ok'));

    const params = { name: 'hold_write', arguments: { label: 'stopped' } };
    const stopped = client.post({ jsonrpc: '2.0', id: 0, method: 'tools/call', params });
    await held('stopped');
    await client.post({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 0 } });
    assert.partialDeepStrictEqual(await stopped, { status: 200, text: '' }, 'a cancelled request gets no response');
    await eventually(() => assert.deepEqual(upstream.cancelled, ['stopped']));
    assert.equal(await lastOutcomeOf('hold_write'), 'unknown');
  });

  await t.test('a call dressed as a notification or response does not reach the upstream', async () => {
    const client = await session(read);
    await client.post({ jsonrpc: '2.0', method: 'tools/call', params: { name: 'save', arguments: { smuggled: true } } });
    await client.post({ jsonrpc: '2.0', id: 0, result: { smuggled: true } });
    await client.post({ jsonrpc: '2.0', method: 'notifications/roots/list_changed' });
    await eventually(() => assert.equal(upstream.received('notifications/roots/list_changed').length, 1));
    assert.ok(!upstream.requests.some(({ raw }) => raw.includes('smuggled')));
  });

  await t.test('a revoked key hears nothing more', async () => {
    const stream = await sessionRequest(await session(read));
    await profile.ok(['key', 'revoke', 'read']);
    upstream.addTool(readTool('after_revoke'));
    await stream.ended;
    assert.equal(stream.text, '');
  });
});

test('AI apps that share a key each get their own stream of a server without sessions', async (t) => {
  const streams = [];
  const upstream = await listen((request, response, body) => {
    if (request.method !== 'GET') return serveStatelessly(request, response, body, { tools: [] });
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    streams.push(response);
  });
  const { server, read } = await startRelay(t, upstream, undefined, 'any-key');
  const heard = [await sessionRequest(server.client(read)), await sessionRequest(server.client(read))];
  for (const [index, stream] of streams.entries()) stream.write(`data: {"method":"notifications/n${index}"}\n\n`);
  await eventually(() => assert.deepEqual(heard.map(({ text }) => text.match(/n\d/g)), [['n0'], ['n1']]));
});

test('a modern subscription ends with its key', async (t) => {
  const upstream = await startUpstream('modern');
  const { profile, server, read } = await startRelay(t, upstream);
  assert.equal((await sessionRequest(server.client(read))).status, 405);
  const listening = server.client(read, MODERN).send('subscriptions/listen', { notifications: { toolsListChanged: true } });
  await eventually(() => assert.equal(upstream.received('subscriptions/listen').length, 1));
  await profile.ok(['key', 'revoke', 'read']);
  upstream.addTool(readTool('after_revoke'));
  const { text } = await listening;
  assert.doesNotMatch(text, /list_changed/);
  assert.partialDeepStrictEqual(JSON.parse(text.slice(text.lastIndexOf('data: ') + 6)), {
    result: { resultType: 'complete', _meta: { 'io.modelcontextprotocol/subscriptionId': 1 } },
  });
});

test("a server's retry time is kept even where its events have no id", async (t) => {
  const opened = [];
  const upstream = await listen((request, response, body) => {
    if (request.method !== 'GET') return serveStatelessly(request, response, body, { tools: [] });
    opened.push(performance.now());
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end('retry: 2000\n\n');
  });
  const { server, read } = await startRelay(t, upstream, undefined, 'any-key');
  await sessionRequest(server.client(read));
  await eventually(() => assert.ok(opened.length > 1));
  assert.ok(opened[1] - opened[0] > 1800, `${opened[1] - opened[0]} ms`);
});

test('AI apps of both eras hear when the operator changes their tools, and others do not', async (t) => {
  const { profile, server, read, full } = await startRelay(t, await startUpstream('both'));
  const clients = await Promise.all([read, full].flatMap((key) => ['v1', 'v2 modern'].map((sdk) => connectSdk(sdk, { url: server.url, key }))));
  t.after(() => Promise.all(clients.map((client) => client.close())));
  for (const modern of [clients[1], clients[3]]) await modern.listen({ toolsListChanged: true });
  const heard = () => clients.map(({ notices }) => notices.filter(({ method }) => method === 'notifications/tools/list_changed').length);
  await profile.ok(['key', 'set', 'read', '--access', 'full']);
  await eventually(() => assert.deepEqual(heard(), [1, 1, 0, 0]));
  await profile.ok(['service', 'set', 'remote', '--verdict', 'save=read']);
  await eventually(() => assert.deepEqual(heard(), [2, 2, 1, 1]));
});
