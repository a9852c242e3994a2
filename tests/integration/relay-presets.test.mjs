// Each preset against a stand-in with its provider's quirks.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { sendJson, textResult } from '../standins/mcp-http.mjs';
import { startAlloovium, startB1, startGlobus } from '../standins/mcp-presets.mjs';
import { MODERN } from '../support/connector.mjs';
import { openSession, sessionRequest, startRelay, textOf, verdictOn } from '../support/relay.mjs';

test('globus', async (t) => {
  const key = 'aik_0123456789abcdef';
  const globus = await startGlobus(key);
  const { profile, server, read, added } = await startRelay(t, globus, ['--preset', 'globus', '--base-url', globus.origin], key);
  assert.match(added, /offers: 12/);
  const client = server.client(read);
  assert.equal((await client.toolNames()).length, 12);
  assert.deepEqual(await server.client(key, MODERN).callJson('getDoc', { slug: 'a' }), { name: 'getDoc', slug: 'a' });
  assert.equal((await client.result('resources/read', { uri: 'docs://intro' })).contents[0].text, '# Intro');

  globus.quotaSpent = true;
  const limited = await client.call('listDocs');
  assert.deepEqual([limited.isError, limited._meta.retryAfterSeconds], [true, 3600]);
  assert.equal((await client.send('resources/read', { uri: 'docs://intro' })).body.error.data.retryAfterSeconds, 3600);

  const refusal = async (method, params) => (await client.send(method, params)).body.error.data.code;
  await profile.ok(['service', 'set', 'remote', '--off', 'listDocs,getGoalStatus']);
  assert.equal(await refusal('resources/read', { uri: 'docs://llms-full' }), 'tool_off');
  assert.equal(await refusal('prompts/get', { name: 'globus_architecture_qa', arguments: { goalId: 'g' } }), 'tool_off');
  assert.equal(await refusal('prompts/get', { name: 'globus_architecture_qa' }), 'rate_limited');
  await profile.ok(['service', 'set', 'remote', '--on', 'listDocs', '--off', 'getDoc']);
  assert.equal(await refusal('resources/read', { uri: 'docs://intro' }), 'tool_off');
  assert.deepEqual((await client.toolNames()).filter((name) => name.includes('Doc')), ['listDocs']);

  globus.intercept = (request, response, body) =>
    body?.method === 'tools/list' && (sendJson(response, 200, { jsonrpc: '2.0', id: body.id, result: { tools: [] } }), true);
  assert.deepEqual(await client.toolNames(), []);
  assert.equal(await refusal('resources/read', { uri: 'docs://intro' }), 'tool_off');
});

test('b1', async (t) => {
  const key = 'cak_prefix.0123456789';
  const b1 = await startB1(key);
  const source = ['--preset', 'b1', '--base-url', b1.origin, '--block', '/content/*'];
  const { server, read, full, keyFile } = await startRelay(t, b1, source, key);
  const client = server.client(read);
  await openSession(client);
  assert.equal(client.sessionId, null);
  for (const method of ['GET', 'DELETE']) assert.equal((await sessionRequest(client, method)).status, 405);
  assert.deepEqual(await client.toolNames(), ['list_endpoints', 'describe_endpoint', 'describe_page_builder', 'api_call']);

  const reaches = async (accessKey, [method, path]) => {
    const before = b1.received('tools/call').length;
    await server.client(accessKey).call('api_call', { method, path });
    return b1.received('tools/call').length > before;
  };
  const reachedBy = {
    'read and full': ['GET /membership/people', 'POST /membership/people/search', 'post /Membership//people/advancedSearch/?a=1'],
    full: ['POST /membership/people', 'DELETE /membership/people/search', 'GET /membership/people/claim/1', 'GET /membership/people/%63laim/1'],
    '': [
      'GET /membership/churches/1/impersonate',
      'GET /membership/users/1/IMPERSONATE/',
      'POST /giving/donate/webhook/stripe',
      'GET /membership/oauth/clients',
      'GET /membership/x/../people/apiEmails',
      'POST /membership/people/1/../search',
      'GET /content/pages',
      'GET',
    ],
  };
  for (const [who, routes] of Object.entries(reachedBy)) {
    for (const route of routes) {
      const reached = [await reaches(read, route.split(' ')), await reaches(full, route.split(' '))];
      assert.deepEqual(reached, [who.includes('read'), who.includes('full')], route);
    }
  }

  assert.match(textOf(await client.call('api_call', { method: 'GET', path: '/membership/oauth/clients' })), /no setting lifts/);
  assert.match(textOf(await client.call('api_call', { method: 'GET', path: '/content/pages' })), /operator can lift/);

  for (const [body, sent] of [
    ['[{"z":12345678901234567890123,\n"a":1.10}]', '[{"z":12345678901234567890123, "a":1.10}]'],
    ['[1]', '[1]'],
    ['{"a":1,"a":2}', '{"a":2}'],
    ['12', '"12"'],
    ['[open', '"[open"'],
  ]) {
    await server.client(full).call('api_call', { method: 'POST', path: '/membership/people', body });
    assert.ok(b1.requests.at(-1).raw.includes(`"body":${sent}`), b1.requests.at(-1).raw);
  }

  const forbidden = await client.call('api_call', { method: 'GET', path: '/giving/funds' });
  assert.deepEqual([forbidden.isError, JSON.parse(textOf(forbidden)).status], [true, 401]);
  writeFileSync(keyFile, 'cak_revoked.0123456789');
  const rejected = textOf(await client.call('list_endpoints'));
  assert.match(rejected, /rejected its key/);
  assert.doesNotMatch(rejected, /oauth/i);
});

test('alloovium', async (t) => {
  const key = 'ak_test_0123456789';
  const alloovium = await startAlloovium(key);
  const source = ['--preset', 'alloovium', '--base-url', alloovium.url.slice(0, -1)];
  const { profile, server, read, full, added } = await startRelay(t, alloovium, source, key);
  assert.match(added, /offers: 7/);
  assert.deepEqual(alloovium.received('tools/call').map(({ url, body }) => `${url} ${body.params.name}`), [
    '/api/v1/mcp meta_whoami',
    '/api/v1/mcp/ meta_whoami',
  ]);
  assert.equal((await openSession(server.client(read))).protocolVersion, '2025-06-18');
  assert.deepEqual(await server.client(read).toolNames(), ['meta_whoami', 'vault_search', 'workflows_list']);
  assert.deepEqual(await server.client(full, MODERN).callJson('workflows_run'), { name: 'workflows_run' });

  assert.match((await profile.run(['key', 'create', 'told', '--service', 'remote'])).stderr, /4 .*(write|change)/);
  const scoped = await profile.createKey('scoped', 'remote', '--access', 'full', '--scope', 'vault:read', '--budget', '6');
  assert.match(textOf(await server.client(scoped).call('chat_ask')), /chat:write/);
  assert.ok(!(await server.client(scoped).call('vault_search')).isError);
  assert.match(textOf(await server.client(scoped).call('vault_search')), /budget/);

  const wrong = await profile.run(['service', 'add', 'wrong', ...source, '--key-env', 'KEY'], { env: { KEY: 'ak_test_wrong' } });
  assert.match(wrong.stderr, /rejected its key/);
});

test('alloovium refuses a key or a spent quota inside a result, which counts as a 401 or 429', async (t) => {
  const key = 'ak_test_0123456789';
  const alloovium = await startAlloovium(key);
  const { profile, server, read, keyFile } = await startRelay(t, alloovium, ['--preset', 'alloovium', '--base-url', alloovium.origin], key);
  const client = server.client(read);
  const failing = async (words) => {
    alloovium.intercept = (request, response, body) =>
      body?.method === 'tools/call' && (sendJson(response, 200, { jsonrpc: '2.0', id: body.id, result: { ...textResult(words), isError: true } }), true);
    return textOf(await client.call('vault_search'));
  };
  for (const words of ['Permission denied', 'Resource not found', 'Invalid arguments: no project “Authentication failed”'])
    assert.deepEqual([await failing(words), await verdictOn(profile)], [words, 'accepted']);
  assert.match(await failing('Error executing tool vault_search: Rate limit exceeded'), /Wait a while/);
  assert.equal(await verdictOn(profile), 'rate_limited');
  delete alloovium.intercept;

  writeFileSync(keyFile, 'ak_test_revoked');
  assert.match(textOf(await client.call('vault_search')), /Get a valid key/);
  assert.partialDeepStrictEqual((await profile.audit())[0], { status: 401, code: 'key_rejected' });
  await openSession(client);
  await client.toolNames();
  assert.equal(await verdictOn(profile), 'key_rejected');
  writeFileSync(keyFile, key);
  await client.call('vault_search');
  assert.equal(await verdictOn(profile), 'accepted');
});

test('a plain server whose key suggests a preset is added with a hint', async (t) => {
  const key = 'cak_prefix.0123456789';
  assert.match((await startRelay(t, await startB1(key), undefined, key)).added, /looks like it is for B1/);
});
