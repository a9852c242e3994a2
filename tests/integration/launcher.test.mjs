// `aik stdio` as a process: its input, its failures and its end.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { readTool, startUpstream } from '../standins/mcp-upstream.mjs';
import { eventually, makeFolder, MODERN } from '../support/connector.mjs';
import { startRelay, StdioPeer, textOf } from '../support/relay.mjs';
import { connectSdk } from '../support/sdk-clients.mjs';

const hold = (peer, label) => peer.request('tools/call', { name: 'hold', arguments: { label } });

test('straight to a server', async (t) => {
  const upstream = await startUpstream('legacy');
  t.after(() => upstream.stop());
  const HOME = makeFolder();
  const launch = (key = upstream.key, url = upstream.url) => new StdioPeer({ HOME, AI_CONSUMER_KEY: key }, ['--url', url]);

  await t.test('runs requests at once, answers them after stdin has closed, and ends its session', async () => {
    const peer = launch(`"Bearer ${upstream.key}"\n`);
    await peer.initialize();
    const held = [hold(peer, 'a'), hold(peer, 'b')];
    await eventually(() => assert.equal(upstream.held.size, 2));
    assert.ok((await peer.request('tools/list')).result);
    const ended = peer.end();
    upstream.held.get('b')();
    assert.equal(textOf((await held[1]).result), 'released b');
    upstream.held.get('a')();
    assert.equal(textOf((await held[0]).result), 'released a');
    assert.deepEqual([await ended, upstream.sessions.size, readdirSync(HOME)], [0, 0, []]);
  });

  await t.test('exits when nobody reads it any more', async () => {
    const peer = launch();
    await peer.initialize();
    hold(peer, 'orphan');
    peer.child.stdout.destroy();
    assert.deepEqual(await peer.closed, [0, null]);
  });

  await t.test('each failure is a JSON-RPC error with the id of its request', async () => {
    const failures = [
      [launch(''), /AI_CONSUMER_KEY does not hold a key/],
      [launch('wrong-key-123'), /AI_CONSUMER_KEY was rejected/],
    ];
    for (const [peer, words] of failures) {
      for (const id of [0, 'text']) assert.match((await peer.request('tools/list', {}, id)).error.message, words);
      assert.equal(await peer.end(), 0);
      assert.doesNotMatch(peer.stderr, /wrong-key-123/);
    }
    const peer = launch();
    await peer.initialize();
    await upstream.stop();
    assert.match((await peer.request('tools/list')).error.message, /Nothing accepts connections/);
    await upstream.start();
    assert.ok((await peer.request('tools/list')).result);
    await peer.end();
  });

  await t.test('bad input gets an error and the next line is served', async () => {
    const peer = launch();
    const ping = (id) => JSON.stringify({ jsonrpc: '2.0', id, method: 'ping' });
    peer.child.stdin.write(`\uFEFF${ping('bom')}\r\n\r\nnot json\n{"id":"bare"}\n[${ping(1)},${ping(2)}]\n`);
    peer.write({ method: 'ping', params: { text: 'x'.repeat(4 << 20) }, id: 'large' });
    peer.write({ method: 'ping', params: JSON.parse('['.repeat(70) + ']'.repeat(70)), id: 'deep' });
    peer.child.stdin.write(ping('unended'));
    await peer.end();
    assert.deepEqual(
      peer.messages.map((each) => (Array.isArray(each) ? each.length : `${each.id} ${each.error?.code ?? 'ok'}`)),
      ['bom ok', 'undefined -32700', 'bare -32600', 2, 'large -32600', 'deep -32700', 'unended ok'],
    );
  });
});

test("learns a modern tool's headers when it is called before any list", async (t) => {
  const upstream = await startUpstream('modern');
  t.after(() => upstream.stop());
  const peer = new StdioPeer({ AI_CONSUMER_KEY: upstream.key }, ['--url', upstream.url]);
  t.after(() => peer.end());
  await peer.initialize();
  assert.match(textOf((await peer.request('tools/call', { name: 'regional', arguments: { region: 'eu' } })).result), /eu/);
  assert.equal(upstream.received('tools/call').at(-1).headers['mcp-param-region'], 'eu');
});

test('as a modern server and client', async (t) => {
  const upstream = await startUpstream('modern');
  t.after(() => upstream.stop());
  const peer = new StdioPeer({ AI_CONSUMER_KEY: upstream.key }, ['--url', upstream.url]);
  t.after(() => peer.end());
  const meta = (version, capabilities) => ({
    _meta: { 'io.modelcontextprotocol/protocolVersion': version, 'io.modelcontextprotocol/clientCapabilities': capabilities },
  });

  await t.test('it checks the revision of each request', async () => {
    assert.equal((await peer.request('server/discover', meta('2099-01-01', {}))).error.code, -32022);
    assert.equal((await peer.request('server/discover', meta(MODERN))).error.code, -32602);
  });

  await t.test('it leaves out a tool that names a header wrongly, and logs that', async () => {
    upstream.tools.unshift(readTool('bad_mark', { inputSchema: { type: 'object', properties: { a: { type: 'number', 'x-mcp-header': 'A' } } } }));
    assert.deepEqual((await peer.request('tools/list', meta(MODERN, {}))).result.tools.map(({ name }) => name), ['echo', 'hold', 'log']);
    await eventually(() => assert.match(peer.stderr, /bad_mark.*HTTP headers/));
  });

  await t.test('it ends a subscription with a result and a cancellation', async () => {
    const listening = peer.request('subscriptions/listen', { notifications: { toolsListChanged: true }, ...meta(MODERN, {}) }, 'sub');
    await peer.heard(({ method }) => method === 'notifications/subscriptions/acknowledged');
    await peer.end();
    assert.equal((await listening).result._meta['io.modelcontextprotocol/subscriptionId'], 'sub');
    assert.deepEqual(peer.messages.at(-1), { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 'sub' } });
  });
});

test('calls and change notices survive a restart of the connector on another port', async (t) => {
  const upstream = await startUpstream('both');
  const relay = await startRelay(t, upstream);
  const route = { env: { ...relay.profile.env, AI_CONSUMER_KEY: relay.full } };
  const clients = [await connectSdk('v1', route), await connectSdk('v2 modern', route)];
  t.after(() => Promise.all(clients.map((client) => client.close())));
  await clients[0].subscribeResource({ uri: 'note://a' });
  await clients[1].listen({ resourceSubscriptions: ['note://a'] });

  for (const signal of ['SIGTERM', 'SIGKILL']) {
    relay.server.child.kill(signal);
    await relay.server.exited;
    upstream.addTool(readTool(signal));
    relay.server = await relay.profile.serve();
    for (const client of clients) {
      assert.match(textOf(await client.call(signal)), new RegExp(signal));
      client.notices.length = 0;
      await eventually(() => {
        upstream.changeResource('note://a');
        assert.ok(client.notices.some(({ params }) => params?.uri === 'note://a'));
      });
    }
  }
});
