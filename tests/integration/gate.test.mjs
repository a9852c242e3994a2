// The HTTP surface: who gets in, and clients that misbehave.
import assert from 'node:assert/strict';
import { networkInterfaces } from 'node:os';
import { after, test } from 'node:test';
import { eventually, Profile } from '../support/connector.mjs';
import { exchangeOnce, ping, RawConnection, rawPost } from '../support/rawHttp.mjs';

const profile = new Profile();
const key = await profile.createKey('app');
const server = await profile.serve();
after(() => server.stop());

const MiB = 1024 * 1024;
const search = (id) =>
  JSON.stringify({ jsonrpc: '2.0', id, method: 'tools/call', params: { name: 'searchDocs', arguments: { query: 'goal' } } });

const once = (bytes, host) => exchangeOnce(server.port, bytes, host);

test('healthz needs no key and tells nothing of services', async () => {
  const response = await fetch(new URL('/ai/v1/healthz', server.url));
  assert.deepEqual(await response.json(), {
    status: 'ok',
    mcpProtocolVersion: '2026-07-28',
    mcpProtocolVersions: ['2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26'],
    toolsetVersion: '1.1.0',
  });
});

test('four paths answer without a redirect, and others do not exist', async () => {
  for (const path of ['/mcp', '/mcp/', '/ai/v1/mcp', '/ai/v1/mcp/', '/mcp?x=1'])
    assert.equal((await once(rawPost(key, ping()).replace('/mcp', path))).status, 200, path);
  for (const path of ['/', '/mcp/x', '/.well-known/oauth-authorization-server'])
    assert.equal((await once(rawPost(key, ping()).replace('/mcp', path))).status, 404, path);
});

test('GET and DELETE get 405 with Allow', async () => {
  for (const method of ['GET', 'DELETE']) {
    const response = await fetch(server.url, { method, headers: { authorization: `Bearer ${key}` } });
    assert.deepEqual([response.status, response.headers.get('allow')], [405, 'POST']);
  }
});

test('it listens on both loopback addresses', async (t) => {
  if (!Object.values(networkInterfaces()).flat().some((each) => each.address === '::1')) return t.skip('no IPv6');
  assert.equal((await once(rawPost(key, ping(), { Host: `[::1]:${server.port}` }), '::1')).status, 200);
});

test('the key may come in either header, and a bad one is refused before the body', async () => {
  assert.equal((await once(rawPost(key, ping(), { Authorization: null, 'X-AI-Key': key }))).status, 200);
  assert.equal((await once(rawPost(key, ping(), { Authorization: `bearer  ${key} ` }))).status, 200);
  for (const Authorization of [null, 'Bearer ', `Bearer ${key}0`, `Basic ${key}`])
    assert.equal((await once(rawPost(key, '', { Authorization, 'Content-Length': 200 * MiB }))).status, 401);
});

test('a foreign Host or Origin gets 403, even with a good key', async () => {
  for (const headers of [
    { Host: 'evil.example' },
    { Host: 'localhost.evil.example' },
    { Host: '127.0.0.1:80@evil.example' },
    { Host: null },
    { Origin: 'https://evil.example' },
    { Origin: 'http://127.0.0.1.evil.example' },
    { Origin: 'null' },
  ])
    assert.equal((await once(rawPost(key, ping(), headers))).status, 403, JSON.stringify(headers));
  assert.equal((await once(rawPost(key, ping(), { Host: 'LocalHost:1', Origin: `http://localhost:${server.port}` }))).status, 200);
});

test('a client that is still sending too much can read its refusal', async () => {
  assert.equal((await server.client(key).post('x'.repeat(20 * MiB))).status, 413);
});

test('what two parsers could read differently is refused', async () => {
  for (const request of [
    rawPost(key, ping(), { 'Transfer-Encoding': 'chunked' }),
    rawPost(key, ping(), { 'content-length': 3 }),
    rawPost(key, ping(), { 'Content-Length': '-1' }),
    rawPost(key, ping(), { 'Bad Name': 'x' }),
    rawPost(key, ping(), { Bare: 'a\nb: c' }),
    rawPost(key, 'zz\r\n', { 'Content-Length': null, 'Transfer-Encoding': 'chunked' }),
    'nonsense\r\n\r\n',
  ])
    assert.equal((await once(request)).status, 400, request);
});

test('pipelined requests are answered in order', async () => {
  const connection = await RawConnection.open(server.port);
  const ids = [...Array(40).keys()];
  await connection.exchange(ids.map((id) => rawPost(key, id % 2 ? ping(id) : search(id))).join(''), ids.length);
  const answered = () => [...connection.received.matchAll(/"jsonrpc":"2.0","id":(\d+)/g)].map((match) => Number(match[1]));
  await eventually(() => assert.deepEqual(answered(), ids));
  connection.socket.destroy();
});

test('100 Continue, Upgrade and Connection: close are handled', async () => {
  const connection = await RawConnection.open(server.port);
  const headers = { Expect: '100-continue', Upgrade: 'websocket', Connection: 'Upgrade, close', 'Content-Length': ping().length };
  assert.deepEqual(await connection.exchange(rawPost(key, '', headers)), [100]);
  await connection.exchange(ping(), 2);
  await connection.closed;
  assert.deepEqual(connection.statuses, [100, 200]);
});

test('clients that leave at any point harm nothing', async () => {
  const request = rawPost(key, search(1));
  for (let round = 0; round < 200; ++round) {
    const { socket, closed } = await RawConnection.open(server.port);
    socket.write(round % 2 ? request + request : request.slice(0, round * 2), () => (round % 3 ? socket.destroy() : socket.resetAndDestroy()));
    await closed;
  }
  assert.equal((await once(request)).status, 200);
});
