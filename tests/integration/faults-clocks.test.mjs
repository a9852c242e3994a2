// Each limit on time, under a memory cap. The tests wait side by side.
import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { sendJson } from '../standins/mcp-http.mjs';
import { eventually } from '../support/connector.mjs';
import { answerCalls, CappedProfile, lengthOf, remoteServices } from '../support/faults.mjs';
import { ping, RawConnection, rawPost } from '../support/rawHttp.mjs';
import { sessionRequest } from '../support/relay.mjs';

const { profile, rest, relay, stop } = await remoteServices({ profile: new CappedProfile(128) });
const callSeconds = lengthOf(6, 60);
if (callSeconds !== 60) await profile.ok(['service', 'set', 'rest', '--timeout', `${callSeconds}s`]);
await profile.ok(['service', 'set', 'relay', '--timeout', '1s']);
const server = await profile.serve();
after(() => Promise.all([server.stop(), stop()]));

/** A busy machine can be late, so the short form keeps further below a limit and waits longer past it. */
const justBelow = (seconds) => 1000 * seconds - lengthOf(4000, 1000);
async function endsAt(seconds, step) {
  const started = performance.now();
  const result = await step();
  const late = performance.now() - started - 1000 * seconds;
  assert.ok(late > -100 && late < lengthOf(Infinity, 1000), `${Math.round(late)} ms late`);
  return result;
}

const event = (message) => `data: ${JSON.stringify({ jsonrpc: '2.0', ...message })}\n\n`;
let notices;
relay.upstream.intercept = ({ method }, response, body) => {
  if (method !== 'GET' && body?.method !== 'tools/call') return false;
  response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
  if (method === 'GET') return (notices = response);
  let progress = 0;
  const reports = setInterval(() => response.write(event({ method: 'notifications/progress', params: { ...body.params._meta, progress: ++progress } })), 100);
  return response.on('close', () => clearInterval(reports));
};

describe('limits on time', { concurrency: true }, () => {
  test('a request may take nearly 10 s to arrive, and its connection may then idle', async () => {
    const connection = await RawConnection.open(server.port);
    const request = rawPost(rest.key, ping());
    connection.socket.write(request.slice(0, -1));
    await sleep(justBelow(10));
    assert.deepEqual(await connection.exchange(request.slice(-1)), [200]);
    await sleep(lengthOf(6000, 100000));
    assert.deepEqual(await connection.exchange(request, 2), [200, 200]);
  });

  for (const [part, start] of [['head', 'POST /mcp HTTP/1.1\r\nA: '], ['body', rawPost(rest.key, '', { 'Content-Length': 99 })]]) {
    test(`a ${part} that comes at a byte a second is refused after 10 s`, async (t) => {
      const connection = await RawConnection.open(server.port);
      const drip = setInterval(() => connection.socket.write('x'), 1000);
      t.after(() => clearInterval(drip));
      assert.deepEqual(await endsAt(10, () => connection.exchange(start, 1, 30000)), [408]);
      await eventually(() => assert.match(connection.received, /limit of 10 s/));
    });
  }

  test('a connection that says nothing is closed after 10 s', () => endsAt(10, async () => (await RawConnection.open(server.port)).closed));

  test('an upstream may take nearly its whole time, and no more', async () => {
    answerCalls(rest, (response, body, { url }) => url === '/slow' && sleep(justBelow(callSeconds)).then(() => sendJson(response, 200, {})));
    const client = server.client(rest.key);
    const [, { content }] = await Promise.all([client.callJson('read', { what: 'slow' }), endsAt(callSeconds, () => client.call('read', { what: 'never' }))]);
    assert.match(content[0].text, new RegExp(`limit of ${callSeconds} s`));
  });

  test('a listening stream outlasts the time for a call, and is kept alive while it is silent', async () => {
    const stream = await sessionRequest(server.client(relay.key));
    assert.equal(stream.headers.get('x-accel-buffering'), 'no');
    await eventually(() => assert.equal(stream.text, ':\n\n'), 40000);
    notices.write(event({ method: 'notifications/late' }));
    await eventually(() => assert.match(stream.text, /notifications\/late/));
  });

  test('progress keeps a call going for 60 times its limit, and no longer', { skip: lengthOf('takes a minute', false) }, async () => {
    const { text } = await endsAt(60.5, () => server.client(relay.key).send('tools/call', { ...relay.read, _meta: { progressToken: 1 } }));
    assert.match(text, /"isError":true/);
  });
});
