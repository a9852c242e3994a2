// What the operator takes away holds for requests and streams that are already under way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readTool, startUpstream } from '../standins/mcp-upstream.mjs';
import { eventually } from '../support/connector.mjs';
import { remoteServices } from '../support/faults.mjs';
import { RawConnection, rawPost } from '../support/rawHttp.mjs';
import { openSession, sessionRequest, startRelay } from '../support/relay.mjs';

test('a write whose body comes after a change is judged by that change', async (t) => {
  const { profile, rest, stop } = await remoteServices();
  const server = await profile.serve();
  t.after(() => Promise.all([server.stop(), stop()]));
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'write', arguments: { what: 'late' } } });
  for (const [label, change, words] of [
    ['revoked', ['key', 'revoke', 'revoked'], /has been revoked/],
    ['lowered', ['key', 'set', 'lowered', '--access', 'read'], /read access only/],
    ['blocked', ['service', 'set', 'rest', '--block', '/late'], /settings changed/],
  ]) {
    const key = await profile.createKey(label, 'rest', '--access', 'full');
    const connection = await RawConnection.open(server.port);
    await connection.exchange(rawPost(key, '', { Expect: '100-continue', 'Content-Length': body.length }));
    await profile.ok(change);
    await connection.exchange(body, 2);
    await eventually(() => assert.match(connection.received, words));
    assert.equal((await profile.audit())[0].outcome, 'denied');
    connection.socket.destroy();
  }
  assert.ok(!rest.upstream.requests.some(({ url }) => url === '/late'));
});

test('a stream that was opened with a key ends when that key is rotated', { timeout: 60000 }, async (t) => {
  const upstream = await startUpstream('legacy');
  const { profile, server, read } = await startRelay(t, upstream);
  const client = server.client(read);
  await openSession(client);
  const stream = await sessionRequest(client);
  assert.equal(stream.status, 200);
  await profile.ok(['key', 'rotate', 'read']);
  upstream.addTool(readTool('after_rotation'));
  await stream.ended;
  assert.equal(stream.text, '');
});
