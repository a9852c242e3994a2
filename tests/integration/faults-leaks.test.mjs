// Memory and descriptors stay flat over many calls of every kind, good and bad.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listen, sendJson, textResult } from '../standins/mcp-http.mjs';
import { readTool } from '../standins/mcp-upstream.mjs';
import { eventually, LEGACY, MODERN, Profile } from '../support/connector.mjs';
import { assertPeakBelow, inLanes, lengthOf, MiB, remoteServices, usageOf } from '../support/faults.mjs';
import { RawConnection, rawPost } from '../support/rawHttp.mjs';
import { introduction } from '../support/relay.mjs';

const LANES = 8;

/** A legacy server that gives each client a session and a stream, and answers calls in events. */
function startSessionServer() {
  let sessions = 0;
  return listen((request, response, body) => {
    const eventStream = { 'content-type': 'text/event-stream' };
    if (request.method === 'GET') return response.writeHead(200, eventStream).flushHeaders();
    if (body?.id === undefined) return response.writeHead(202).end();
    const answer = (result) => ({ jsonrpc: '2.0', id: body.id, result });
    if (body.method === 'initialize')
      return sendJson(response, 200, answer({ protocolVersion: LEGACY, capabilities: { tools: {} } }), { 'mcp-session-id': `${++sessions}` });
    if (body.method === 'tools/list') return sendJson(response, 200, answer({ tools: [readTool('read')] }));
    const notice = { jsonrpc: '2.0', method: 'notifications/message', params: { level: 'info', data: body.params._meta } };
    response.writeHead(200, eventStream).end([notice, answer(textResult('streamed'))].map((each) => `data: ${JSON.stringify(each)}\n\n`).join(''));
  });
}

test('mixed calls leave nothing behind', { skip: process.platform !== 'linux' }, async (t) => {
  const { profile, all, rest, relay, stop } = await remoteServices();
  t.after(stop);
  const streaming = await startSessionServer();
  t.after(() => streaming.stop());
  await profile.ok(['service', 'add', 'streaming', '--mcp', streaming.url]);
  const sessionKey = await profile.createKey('streaming', 'streaming');
  const manualKey = await profile.createKey('manual');
  const server = await profile.serve();
  t.after(() => server.stop());
  const manual = server.client(manualKey, MODERN);
  // Whatever is kept for a call keeps this too, which makes a leak show within a thousand calls.
  const _meta = { ballast: 'x'.repeat(32768) };
  const succeeds = async (client, params) => assert.ok(!(await client.result('tools/call', { ...params, _meta })).isError);
  const hasStatus = async (reply, status) => assert.equal((await reply).status, status);
  async function leave(key, params, share) {
    const request = rawPost(key, JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { ...params, _meta } }));
    const { socket, closed } = await RawConnection.open(server.port);
    socket.write(request.slice(0, request.length * share), () => socket.resetAndDestroy());
    await closed;
  }
  /** The stream is either dropped, or ended with its session. */
  async function useSession(dropsStream) {
    const client = server.client(sessionKey);
    const opened = await client.send('initialize', { ...introduction, capabilities: { experimental: _meta } });
    const headers = { authorization: `Bearer ${sessionKey}`, 'mcp-session-id': opened.headers.get('mcp-session-id') };
    const stream = await fetch(server.url, { headers });
    assert.equal(stream.status, 200);
    assert.match((await client.send('tools/call', { name: 'read', _meta }, headers)).text, /^data: .*ballast[^]*streamed/m);
    if (dropsStream) await stream.body.cancel();
    assert.ok((await fetch(server.url, { method: 'DELETE', headers })).ok);
    if (!dropsStream) await stream.text();
  }
  for (const { upstream } of all) upstream.intercept = ({ url, socket }, response, body) => /reset/.test(url + JSON.stringify(body)) && socket.destroy();
  const calls = [
    ...all.flatMap(({ key, read }) => [() => succeeds(server.client(key), read), () => leave(key, read, 1)]),
    ...[rest, relay].flatMap(({ key }) => [
      () => succeeds(server.client(key, MODERN), { name: 'write', arguments: { what: 'x' } }),
      async () => assert.ok((await server.client(key).call('write', { what: 'reset' })).isError),
    ]),
    () => useSession(true),
    () => useSession(false),
    (n) => succeeds(manual, { name: 'searchDocs', arguments: { query: `goal ${n}` } }),
    async (n) => assert.ok((await manual.call('getDoc', { slug: `absent-${n}` })).isError),
    () => manual.result('resources/list', { _meta }),
    () => manual.result('tools/list', { _meta }),
    (n) => hasStatus(server.client(`guess-${n}`).send('ping'), 401),
    () => hasStatus(manual.post(`{"cut":"${_meta.ballast}`), 400),
    () => leave(manualKey, { name: 'listGoals' }, Math.random()),
  ];
  const run = (count) =>
    inLanes(LANES, async (n) => {
      for (const { upstream } of all) upstream.requests.length = 0;
      all.at(-1).upstream.audit.length = streaming.requests.length = 0;
      if (n >= count) return false;
      await calls[n % calls.length](n);
    });

  await run(lengthOf(250, 50000));
  const before = usageOf(server);
  await run(lengthOf(1200, 1000000));
  const grown = (usageOf(server).memory - before.memory) / MiB;
  t.diagnostic(`memory grew by ${grown.toFixed(1)} MiB from ${(before.memory / MiB).toFixed(1)} MiB`);
  // SQLite's page cache alone may still grow by 2 MiB.
  assert.ok(grown < lengthOf(4, 12));
  // Each lane may hold a connection to the connector and one to each service.
  await eventually(() => assert.ok(usageOf(server).descriptors <= before.descriptors + 5 * LANES));
});

test('clients that send too much, or never read their replies, cost little memory', { skip: process.platform !== 'linux' }, async (t) => {
  const profile = new Profile();
  const key = await profile.createKey('app');
  const server = await profile.serve();
  t.after(() => server.stop());
  const good = server.client(key);
  await good.toolNames();
  const allowed = usageOf(server).peakMemory / MiB + 32;

  const flood = Buffer.alloc(100 * MiB, 'x');
  for (const [start, status] of [
    [rawPost(key, '', { 'Content-Length': flood.length }), 413],
    [rawPost('unknown', '', { 'Content-Length': flood.length }), 401],
    ['POST /mcp HTTP/1.1\r\nLong: ', 431],
  ]) {
    const connection = await RawConnection.open(server.port);
    connection.socket.write(start);
    assert.deepEqual(await connection.exchange(flood), [status]);
    connection.socket.end();
    await connection.closed;
  }

  const deaf = await RawConnection.open(server.port);
  deaf.socket.pause().write(rawPost(key, '{"jsonrpc":"2.0","id":1,"method":"resources/read","params":{"uri":"docs://llms-full"}}').repeat(20000));
  // The connector stops handling its requests once the replies pile up.
  let handled = -1;
  await eventually(async () => {
    const [before, [newest]] = [handled, await profile.json(['audit', 'list', '--limit', '1'])];
    assert.equal((handled = newest.id), before);
  });
  assert.ok(handled > 5 && handled < 2000, `${handled} rows`);
  await good.toolNames();
  assertPeakBelow(server, allowed);
  deaf.socket.destroy();
});
