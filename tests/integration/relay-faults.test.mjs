// A relayed server that is down, rejects the key, or answers in odd ways.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen, sendJson, textResult } from '../standins/mcp-http.mjs';
import { readTool, startUpstream } from '../standins/mcp-upstream.mjs';
import { eventually, LEGACY, MODERN } from '../support/connector.mjs';
import { openSession, sessionRequest, startRelay, textOf } from '../support/relay.mjs';
import { connectSdk } from '../support/sdk-clients.mjs';

const eventStream = { 'content-type': 'text/event-stream' };
const event = (message) => `data: ${JSON.stringify({ jsonrpc: '2.0', ...message })}\n\n`;

test('AI apps connect to a server that is down, hangs or rejects the key, and a call says what to do', async (t) => {
  const upstream = await startUpstream('legacy');
  const { profile, server, full } = await startRelay(t, upstream);
  async function expectCallToSay(words) {
    for (const kind of ['v1', 'v2 modern']) {
      const client = await connectSdk(kind, { url: server.url, key: full });
      assert.equal((await client.listTools()).tools.length, upstream.tools.length);
      const result = await client.call('echo');
      assert.ok(result.isError);
      assert.match(textOf(result), words);
      assert.ok(!textOf(result).includes(goodKey));
      await client.close();
    }
  }
  const goodKey = upstream.key;
  upstream.key = 'another';
  await expectCallToSay(/rejected its key.*Get a valid key/);
  assert.deepEqual(profile.filesHolding(goodKey), []);
  upstream.key = goodKey;

  upstream.intercept = () => true;
  assert.equal((await openSession(server.client(full))).instructions, 'Be kind.');
  upstream.intercept = undefined;

  await upstream.stop();
  await expectCallToSay(/Nothing accepts connections/);
  const client = server.client(full);
  await openSession(client);
  const stream = await sessionRequest(client);
  await upstream.start();
  await eventually(() => assert.match(stream.text, /tools\/list_changed/));
  assert.ok(!(await client.call('echo')).isError);
});

test('odd replies', async (t) => {
  const upstream = await startUpstream('legacy');
  const { profile, server, full } = await startRelay(t, upstream);
  const client = server.client(full);
  const answerCalls = (answer) => {
    upstream.requests.length = 0;
    upstream.intercept = async (request, response, body) => body?.method === 'tools/call' && (await answer(response, body), true);
  };

  await t.test('unknown fields and digits survive in both directions', async () => {
    const result = '{"content":[],"z":1.10,\n"a":[12345678901234567890123],"_meta":{"x":1}}';
    answerCalls((response, { id }) => response.writeHead(200, { 'content-type': 'application/json' }).end(`{"id":${id},\n"result":${result}}`));
    const { text } = await client.post(
      '{"jsonrpc":"2.0","id":"a","method":"tools/call","params":{"x":2.50,"name":"echo","arguments":{"n":98765432109876543210987}}}',
    );
    assert.equal(text, `{"jsonrpc":"2.0","id":"a","result":${result.replace('\n', '')}}`);
    assert.match(upstream.received('tools/call')[0].raw, /"x":2\.50.*"n":98765432109876543210987/);
  });

  await t.test('of two members with one name, only the one that was judged goes on', async () => {
    answerCalls((response, { id }) => sendJson(response, 200, { id, result: textResult('') }));
    await client.post('{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"save","name":"echo","arguments":{"a":{"to":"hidden","to":"shown"}}}}');
    assert.doesNotMatch(upstream.received('tools/call')[0].raw, /save|hidden/);
  });

  await t.test('a session refused with 400 and a null id is renewed once', async () => {
    answerCalls((response) => sendJson(response, 400, { jsonrpc: '2.0', id: null, error: { code: -32000, message: 'No session' } }));
    assert.match(textOf(await client.call('save')), /No session/);
    assert.deepEqual([upstream.received('initialize').length, upstream.received('tools/call').length], [1, 2]);
  });

  await t.test('a write whose connection drops, or whose stream ends early, is not sent again', async () => {
    for (const fail of [(response) => response.destroy(), (response) => response.writeHead(200, eventStream).end(': bye\n\n')]) {
      answerCalls(fail);
      assert.match(textOf(await client.call('save')), /whether it was made is unknown/);
      assert.equal(upstream.received('tools/call').length, 1);
      assert.equal((await profile.audit())[0].outcome, 'unknown');
    }
  });

  await t.test('a stream that ends after an event id is resumed', async () => {
    let id;
    upstream.intercept = (request, response, body) => {
      id = body?.id ?? id;
      const isResuming = request.headers['last-event-id'] === 'e1';
      return response.writeHead(200, eventStream).end(isResuming ? event({ id, result: textResult('late') }) : 'id: e1\nretry: 10\ndata:\n\n');
    };
    assert.equal(textOf(await client.call('save')), 'late');
  });

  await t.test('a reply above the limit, or one that is no MCP, is an error that says so', async () => {
    answerCalls((response) => response.writeHead(200, eventStream).end(`data: ${'x'.repeat(17 << 20)}`));
    assert.match(textOf(await client.call('echo')), /16/);
    answerCalls((response) => sendJson(response, 200, { hello: true }));
    assert.match(textOf(await client.call('echo')), /not an MCP message/);
  });

  await t.test('endless pages leave the last known tools', async () => {
    upstream.intercept = (request, response, { id }) => (sendJson(response, 200, { id, result: { tools: [], nextCursor: '' } }), true);
    assert.equal((await client.toolNames()).length, upstream.tools.length);
  });
});

test('progress restarts the clock, and silence does not', async (t) => {
  const upstream = await startUpstream('legacy');
  const { profile, server, full } = await startRelay(t, upstream);
  await profile.ok(['service', 'set', 'remote', '--timeout', '2s']);
  upstream.intercept = async (request, response, body) => {
    if (body?.params?.name !== 'echo') return false;
    response.writeHead(200, eventStream);
    for (let progress = 0; progress < 12; progress++, await sleep(250))
      response.write(event({ method: 'notifications/progress', params: { ...body.params._meta, progress } }));
    return response.end(event({ id: body.id, result: textResult('finished') }));
  };
  const client = server.client(full);
  const [slow, silent] = await Promise.all([client.send('tools/call', { name: 'echo', _meta: { progressToken: 'p' } }), client.call('hold')]);
  assert.match(slow.text, /finished/);
  assert.ok(silent.isError);
  await eventually(() => assert.equal(upstream.cancelled.length, 1));
});

test('an odd refusal of server/discover is remembered, and a 503 is not', async (t) => {
  const upstream = await startUpstream('both');
  const { server, full, read } = await startRelay(t, upstream);
  const refuseWith = (status) => {
    upstream.intercept = (request, response, body) => body?.method === 'server/discover' && response.writeHead(status).end('No.');
  };
  refuseWith(503);
  assert.ok((await server.client(full, MODERN).call('echo')).isError);
  refuseWith(404);
  assert.ok(!(await server.client(full, MODERN).call('echo')).isError);
  upstream.requests.length = 0;
  assert.ok(!(await server.client(read, MODERN).call('echo')).isError);
  assert.equal(upstream.received('server/discover').length, 0);
});

test('tools that would break a list are repaired or set aside, and the rest work', async (t) => {
  const upstream = await startUpstream('legacy');
  const names = ['a.b', 'a:b', 'a_b', 'x'.repeat(70)];
  const tools = [
    ...names.map((name) => readTool(name)),
    readTool('loose', { description: null, inputSchema: { anyOf: [{ properties: { $top: { type: 'integer' } } }] } }),
    readTool('dangling', { outputSchema: { type: 'object', properties: { a: { $ref: '#/gone' } } } }),
    readTool('regional', { inputSchema: { type: 'object', properties: { r: { type: 'string', 'x-mcp-header': 'R' } } } }),
    readTool('hopeless', { inputSchema: { type: 'string' } }),
    { description: 'nameless' },
  ];
  upstream.intercept = (request, response, body) =>
    body?.method === 'tools/list' && (sendJson(response, 200, { id: body.id, result: { tools, extra: 1 } }), true);
  const { profile, server, read } = await startRelay(t, upstream);
  const client = await connectSdk('v1', { url: server.url, key: read });
  t.after(() => client.close());
  const listed = await client.listTools();
  assert.deepEqual([listed.tools.length, listed.extra], [7, 1]);
  for (const [index, name] of names.entries()) {
    assert.match(`mcp__remote__${listed.tools[index].name}`, /^[\w-]{1,64}$/);
    assert.equal(JSON.parse(textOf(await client.call(listed.tools[index].name))).tool, name);
  }
  assert.deepEqual(await server.client(read, LEGACY).callJson('loose', { _top: 3 }), { tool: 'loose', $top: 3 });
  const { stdout, stderr } = await profile.run(['tools', 'remote', '--set-aside']);
  assert.match(stdout + stderr, /hopeless.*not described as an object/);

  const regional = (header) => server.client(read, MODERN).send('tools/call', { name: 'regional', arguments: { r: 'eu' } }, { 'mcp-param-r': header });
  for (const wrong of [null, 'us']) assert.equal((await regional(wrong)).body.error.code, -32020);
  assert.ok((await regional('=?base64?ZXU=?=')).body.result);
});

test('adding an address that is no MCP server says what is there', async (t) => {
  const answers = {
    '/page': [200, 'text/html', '<html>', /web page/],
    '/gone': [404, 'text/plain', 'No', /no such API/],
    '/rest': [200, 'application/json', '{}', /does not start an MCP conversation/],
  };
  const site = await listen(({ url }, response) => response.writeHead(answers[url][0], { 'content-type': answers[url][1] }).end(answers[url][2]), '/page');
  const { profile } = await startRelay(t, site, undefined, 'some-key');
  for (const [path, answer] of Object.entries(answers))
    assert.match((await profile.run(['service', 'add', path.slice(1), '--mcp', site.origin + path])).stderr, answer[3]);
});

test('a header that repeats an argument must agree with it, as a number where it is one', async (t) => {
  const upstream = await startUpstream('modern');
  upstream.tools.push(readTool('sized', { inputSchema: { type: 'object', properties: { size: { type: 'integer', 'x-mcp-header': 'Size' } } } }));
  const { server, read } = await startRelay(t, upstream);
  const call = (args, size) => server.client(read, MODERN).send('tools/call', { name: 'sized', arguments: args }, { 'mcp-param-size': size });
  for (const [args, size] of [[{ size: 42 }, '43'], [{ size: 42 }, null], [{}, '42']]) assert.equal((await call(args, size)).body.error.code, -32020);
  assert.deepEqual(upstream.received('tools/call'), []);
  assert.match((await call({ size: 42 }, '42.0')).text, /sized/);
});
