// Clients that leave their replies and streams unread cannot fill the connector's memory between them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../support/connector.mjs';
import { answerCalls, CappedProfile, lengthOf, MiB, pour, remoteServices, usageOf } from '../support/faults.mjs';
import { RawConnection, rawPost } from '../support/rawHttp.mjs';

async function connectorWithDeafClients(t) {
  const services = await remoteServices({ profile: new CappedProfile(320) });
  const server = await services.profile.serve();
  t.after(() => Promise.all([server.stop(), services.stop()]));
  const sendUnheard = async (request) => {
    const { socket } = await RawConnection.open(server.port);
    t.after(() => socket.destroy());
    socket.pause().write(request);
  };
  return { ...services, server, sendUnheard };
}

test('streams that nobody reads are dropped once they hold 64 MiB together', async (t) => {
  const { relay, server, sendUnheard } = await connectorWithDeafClients(t);
  const clients = lengthOf(3, 200);
  const notice = `data: {"jsonrpc":"2.0","method":"notifications/message","params":{"data":"${'x'.repeat(MiB / 16)}"}}\n\n`;
  let dropped = 0;
  relay.upstream.intercept = ({ method }, response) =>
    method === 'GET' && pour(response.writeHead(200, { 'content-type': 'text/event-stream' }).on('close', () => ++dropped), notice);
  for (let n = 0; n < clients; ++n) await sendUnheard(rawPost(relay.key, '').replace('POST', 'GET'));
  await eventually(() => assert.ok(dropped >= lengthOf(1, clients)), 300000);
  assert.ok(usageOf(server).peakMemory < lengthOf(128, 192) * MiB, `${usageOf(server).peakMemory / MiB} MiB`);
  assert.ok(!(await server.client(relay.key).result('tools/call', relay.read)).isError);
});

test('of replies that nobody reads, no more than 64 MiB are kept for long', async (t) => {
  const { profile, rest, server, sendUnheard } = await connectorWithDeafClients(t);
  await profile.ok(['service', 'set', 'rest', '--result-limit', '16384']);
  await server.client(rest.key).result('tools/call', rest.read);
  answerCalls(rest, (response) => response.writeHead(200, { 'content-type': 'text/plain' }).end('x'.repeat(15 * MiB)));
  const clients = 8;
  const before = usageOf(server).descriptors;
  for (let n = 1; n <= clients; ++n) {
    await sendUnheard(rawPost(rest.key, JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: rest.read })));
    await eventually(async () => assert.equal((await profile.audit('--tool', 'read')).length, n + 1), 60000);
  }
  // The system takes up to 4 MiB of each, so five or six fit.
  await eventually(() => assert.ok(usageOf(server).descriptors <= before + 6), 60000);
  assert.ok(usageOf(server).descriptors >= before + 2);
});
