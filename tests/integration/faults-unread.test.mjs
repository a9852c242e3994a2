// Clients that leave their replies and streams unread cannot fill the connector's memory between them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { eventually } from '../support/connector.mjs';
import { answerCalls, CappedProfile, lengthOf, MiB, pour, remoteServices } from '../support/faults.mjs';
import { RawConnection, rawPost } from '../support/rawHttp.mjs';

const { profile, rest, relay, stop } = await remoteServices({ profile: new CappedProfile(256) });
await profile.ok(['service', 'set', 'rest', '--result-limit', '16384']);
const server = await profile.serve();
const sockets = [];
after(() => {
  for (const socket of sockets) socket.destroy();
  return Promise.all([server.stop(), stop()]);
});

/** Those that the connector has not closed, which a client that does not read cannot tell. */
const openConnections = () =>
  readFileSync('/proc/net/tcp', 'utf8').split(new RegExp(`\\d: 0100007F:${server.port.toString(16).padStart(4, '0')} \\S+ 01 `, 'i')).length - 1;

async function sendUnheard(request) {
  const { socket } = await RawConnection.open(server.port);
  sockets.push(socket);
  socket.pause().write(request);
}

test('of replies that nobody reads, no more than 64 MiB are kept for long', async () => {
  // In JSON this is 15 MiB.
  answerCalls(rest, (response) => response.writeHead(200, { 'content-type': 'text/plain' }).end('\x01'.repeat(2.5 * MiB)));
  for (let n = 1; n <= 8; ++n) {
    await sendUnheard(rawPost(rest.key, JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: rest.read })));
    await eventually(async () => assert.equal((await profile.audit('--tool', 'read')).length, n), 60000);
  }
  // The system takes a few MiB of each, so four to six fit.
  await eventually(() => assert.ok(openConnections() <= 6), 60000);
  assert.ok(openConnections() >= 4);
});

// Those replies have nearly used the limit up, which keeps this short.
test('streams that nobody reads share that limit', async () => {
  const notice = `data: {"jsonrpc":"2.0","method":"notifications/message","params":{"data":"${'x'.repeat(MiB / 16)}"}}\n\n`;
  let dropped = 0;
  let poured = 0;
  relay.upstream.intercept = ({ method, socket }, response) =>
    method === 'GET' && pour(response.writeHead(200, { 'content-type': 'text/event-stream' }).on('close', () => (++dropped, (poured += socket.bytesWritten))), notice);
  const clients = lengthOf(1, 200);
  for (let n = 0; n < clients; ++n) await sendUnheard(rawPost(relay.key, '').replace('POST', 'GET'));
  await eventually(() => assert.ok(dropped >= lengthOf(1, clients / 2)), 300000);
  assert.ok(poured / dropped < 64 * MiB, `${poured / dropped / MiB} MiB each`);
  assert.ok(!(await server.client(relay.key).result('tools/call', relay.read)).isError);
});
