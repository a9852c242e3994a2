// --docs-site against a stand-in. The tests follow what the Globus connector must do.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fullText, otherSiteKey, siteKey, startDocsSite } from '../standins/docs-site.mjs';
import { sendJson } from '../standins/mcp-http.mjs';
import { eventually, makeFolder, Profile } from '../support/connector.mjs';
import { addDocsService, docsCalls, promptName, promptText, readResource, rpcFailure, toolFailure } from '../support/docs.mjs';

const profile = new Profile();
const server = await profile.serve();
after(() => server.stop());

async function connect(t, { options = [], root, path = '' } = {}) {
  const site = await startDocsSite({ root });
  t.after(() => site.stop());
  const keyFile = join(makeFolder({ key: siteKey }), 'key');
  const client = await addDocsService(profile, server, ['--docs-site', site.url + path, '--key-file', keyFile, ...options]);
  site.requests.length = site.audit.length = 0;
  /** The requests since it was last asked. */
  const sent = () => site.requests.splice(0).map(({ url }) => url.replace('/api/ai/v1', ''));
  return { site, client, keyFile, sent };
}

const answerWith = (site, status, body, headers) => (site.intercept = (request, response) => (sendJson(response, status, body, headers), true));
const calls = docsCalls({ slug: 'overview', query: 'What it', goalId: 'g1', projectId: 'p1' });

test('the twelve tools reach their routes with the key unchanged and via=mcp, every time', async (t) => {
  const { site, client, sent } = await connect(t);
  assert.deepEqual(await client.toolNames(), Object.keys(calls));
  assert.deepEqual(sent(), []);
  for (let round = 0; round < 3; round++) {
    for (const [tool, args] of Object.entries(calls)) await client.callJson(tool, args);
    assert.ok(site.requests.every(({ method, headers }) => method === 'GET' && headers.authorization === `Bearer ${siteKey}`));
    assert.ok(!JSON.stringify(site.requests).includes(client.key));
    assert.deepEqual(sent(), ['/search?q=What%20it&via=mcp', '/docs/overview?via=mcp', '/docs?via=mcp',
      '/docs/overview?via=mcp', '/graph/neighbors?slug=overview&via=mcp', '/graph/query?type=goal&via=mcp',
      '/goals?via=mcp', '/goals/g1?via=mcp', '/projects?via=mcp', '/projects/p1?via=mcp', '/capacity?via=mcp',
      '/audit?limit=5&via=mcp']);
  }
  // More than the site's usual 30 a minute: the connector has no limit of its own.
  assert.equal(site.audit.filter(({ actor, via }) => actor === 'ai-consumer:laptop' && via === 'mcp').length, 36);
  const rows = (await profile.audit()).filter((row) => row.service === client.service && row.tool === 'getGoalStatus');
  assert.deepEqual(rows.map(({ action, via }) => `${action} ${via}`), Array(3).fill('ai.goals.get mcp'));
});

test('a missing or unknown key gets 401 before any parsing, and the site’s own key works', async (t) => {
  const { site, client, sent } = await connect(t);
  for (const authorization of [null, 'Bearer aik_unknown']) assert.equal((await client.post('{', { authorization })).status, 401);
  assert.deepEqual(sent(), []);
  const own = 'aik_site_00000000000000001111111111111111';
  site.keys.set(own, 'own');
  await addDocsService(profile, server, ['--docs-site', site.url, '--key-file', join(makeFolder({ key: own }), 'key')]);
  await server.client(own).callJson('listGoals');
  assert.equal(site.audit.at(-1).actor, 'ai-consumer:own');
  const { instructions } = await client.result('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } });
  assert.match(instructions, /toolset v1\.1\.0/);
});

test('results pass through as the site wrote them, and arguments stay arguments', async (t) => {
  const { site, client, sent } = await connect(t);
  assert.equal((await client.callJson('getDoc', { slug: 'guides/set up' })).body, 'Install it.');
  await client.callJson('searchDocs', { query: 'a&via=x#' });
  assert.deepEqual(sent(), ['/docs/guides%2Fset%20up?via=mcp', '/search?q=a%26via%3Dx%23&via=mcp']);
  for (const [tool, args] of [['getDoc', { slug: '../audit' }], ['getGoalStatus', { goalId: '..' }], ['listAuditEvents', { userId: 'u' }]])
    assert.ok((await client.call(tool, args)).isError, tool);
  assert.deepEqual(sent(), []);
  const text = '{"z":12345678901234567890.10,"a":1}';
  site.intercept = (request, response) => response.writeHead(200, { 'content-type': 'application/json' }).end(text);
  assert.deepEqual((await client.call('listGoals')).content, [{ type: 'text', text }]);
});

test('resources are the manifest’s pages and the aggregate', async (t) => {
  const { site, client } = await connect(t);
  const { resources } = await client.result('resources/list');
  assert.deepEqual(resources.map(({ uri }) => uri), ['docs://llms-full', 'docs://overview', 'docs://guides/set%20up', 'docs://loop']);
  assert.deepEqual(resources[1], { uri: 'docs://overview', name: 'Overview', description: 'Start', mimeType: 'text/markdown' });
  assert.equal((await readResource(client, resources[2].uri)).text, 'Install it.');
  assert.match((await readResource(client, 'docs://loop')).text, /structured.*https:\/\/docs\.example\.com\/loop/);
  assert.deepEqual(await readResource(client, 'docs://llms-full'), { uri: 'docs://llms-full', mimeType: 'text/plain', text: fullText });
  assert.deepEqual(site.audit.map(({ action }) => action), ['ai.docs.list', 'ai.docs.get', 'ai.docs.get']);
  assert.equal((await rpcFailure(client, 'resources/read', { uri: 'docs://nope' })).code, -32002);

  const bare = await connect(t);
  answerWith(bare.site, 200, [{ slug: 'only' }]);
  assert.equal((await bare.client.result('resources/list')).resources[1].name, 'only');
});

test('only resources are cached, for each service key, until it is rotated or rejected', async (t) => {
  const { site, client, keyFile, sent } = await connect(t);
  const browse = async (reader) => {
    await reader.result('resources/list');
    await readResource(reader, 'docs://overview');
    return sent().length;
  };
  assert.deepEqual([await browse(client), await browse(client)], [2, 0]);
  await client.callJson('getDoc', { slug: 'overview' });
  await client.callJson('listDocs');
  assert.equal(sent().length, 2);

  await profile.ok(['service', 'add-key', client.service, 'ci', '--key-file', join(makeFolder({ key: otherSiteKey }), 'key')]);
  const other = server.client(await profile.createKey('ci', client.service, '--service-key', 'ci'));
  sent();
  assert.deepEqual([await browse(other), await browse(client)], [2, 0]);

  site.keys.set(`${siteKey}new`, 'rotated');
  writeFileSync(keyFile, `${siteKey}new`);
  await eventually(async () => assert.equal(await browse(client), 2));
  assert.equal(site.audit.at(-1).actor, 'ai-consumer:rotated');

  site.keys.delete(otherSiteKey);
  await rpcFailure(other, 'tools/call', { name: 'listGoals' });
  assert.equal((await rpcFailure(other, 'resources/read', { uri: 'docs://overview' })).data.code, 'key_rejected');
});

test('the prompt names the entry pages that exist and asks for the goal each time', async (t) => {
  const { site, client } = await connect(t);
  assert.deepEqual((await client.result('prompts/list')).prompts.map(({ name }) => name), [promptName]);
  assert.match(await promptText(client), /source of truth[^]*getTeamCapacity[^]*"overview"\)\n- Coordination Loop \(slug "loop"\)$/);
  assert.match(await promptText(client, { goalId: 'g1' }), /on-track/);
  site.goals[0].status = 'done';
  assert.match(await promptText(client, { goalId: 'g1' }), /"done"/);
});

test('400 and 401 are JSON-RPC errors, the rest are isError, and nothing is retried', async (t) => {
  const { site, client, sent } = await connect(t);
  for (const [status, cause] of [[400, /invalid.*Correct.*because/], [401, /rejected its key.*Get a valid key/]]) {
    answerWith(site, status, { error: 'because' });
    assert.match((await rpcFailure(client, 'tools/call', { name: 'listGoals' })).message, cause);
  }
  for (const status of [403, 404, 429, 500, 503]) {
    answerWith(site, status, { error: `no ${siteKey}` });
    const failure = await toolFailure(client, 'getDoc', { slug: 'overview' });
    assert.equal(failure.status, status);
    assert.ok(!failure.message.includes(siteKey));
  }
  assert.equal(sent().length, 7);
  for (const [type, body, code] of [['text/html', '<html>', 'web_page'], ['application/json', '{"cut', 'reply_malformed']]) {
    site.intercept = (request, response) => response.writeHead(200, { 'content-type': type }).end(body);
    assert.equal((await toolFailure(client, 'listGoals')).error, code);
  }
  await site.stop();
  assert.equal((await toolFailure(client, 'listGoals')).error, 'connection_refused');
  assert.equal((await client.toolNames()).length, 12);
});

test('a 429 tells how long to wait, and stops a batch without losing its pages', async (t) => {
  const { site, client, sent } = await connect(t);
  site.quota = 2;
  const { docs, errors } = await client.callJson('getDocsBatch', { slugs: ['nope', 'overview', 'loop', 'guides/set up'] });
  assert.deepEqual(docs, [site.pages[0]]);
  assert.deepEqual(errors.map((each) => [each.error, each.retryAfterSeconds]), [['not_found', undefined], ['rate_limited', 17], ['rate_limited', 17]]);
  assert.equal(sent().length, 3);
  const result = await client.call('listGoals');
  assert.deepEqual([result.isError, result._meta.retryAfterSeconds, JSON.parse(result.content[0].text).retryAfterSeconds], [true, 17, 17]);
  for (const [method, params] of [['resources/list'], ['resources/read', { uri: 'docs://loop' }], ['prompts/get', { name: promptName }]])
    assert.equal((await rpcFailure(client, method, params)).data.retryAfterSeconds, 17);
});

test('a client that leaves ends the request to the site', async (t) => {
  const { site, client } = await connect(t);
  const leaving = new AbortController();
  const closed = new Promise((resolve) => {
    site.intercept = (request, response) => (resolve(once(response, 'close')), leaving.abort(), true);
  });
  await assert.rejects(client.send('tools/call', { name: 'getDocsBatch', arguments: { slugs: ['a', 'b'] } }, {}, leaving.signal));
  await closed;
  assert.equal(site.requests.length, 1);
});

test('a blocked path is closed to tools, batches and resources', async (t) => {
  const { client, sent } = await connect(t, { options: ['--block', '/docs/guides/*', '--block', '/api/ai/v1/audit', '--block', '/llms-full.txt'] });
  assert.ok((await client.call('listAuditEvents')).isError);
  assert.ok((await client.call('getDoc', { slug: 'GUIDES/set up' })).isError);
  assert.equal((await client.callJson('getDocsBatch', { slugs: ['guides/set up'] })).errors[0].error, 'path_blocked');
  for (const uri of ['docs://guides/set%20up', 'docs://llms-full'])
    assert.equal((await rpcFailure(client, 'resources/read', { uri })).data.code, 'path_blocked');
  assert.deepEqual(sent(), []);
});

test('adding a site tries the key, and shows its label where there is a whoami', async (t) => {
  const { site, keyFile, sent } = await connect(t);
  const add = async (name, url = site.url) => (await profile.run(['service', 'add', name, '--docs-site', url, '--key-file', keyFile])).stderr;
  assert.match(await add('plain'), /Pages: 3/);
  assert.deepEqual(sent(), ['/whoami?via=mcp', '/docs?via=mcp']);
  site.hasWhoami = true;
  assert.match(await add('labelled'), /“laptop”/);
  assert.deepEqual(sent(), ['/whoami?via=mcp']);
  assert.match(await add('astray', `${site.url}/elsewhere`), /web page/);
  site.keys.clear();
  assert.match(await add('refused'), /rejected its key/);
});

test('the address may have a path, and may name the API itself', async (t) => {
  const { client, sent } = await connect(t, { root: '/handbook', path: '/api/ai/v1/' });
  await client.callJson('listGoals');
  await readResource(client, 'docs://llms-full');
  assert.deepEqual(sent(), ['/handbook/goals?via=mcp', '/handbook/llms-full.txt?via=mcp']);
});

test('--spec overrides routes and arguments by operationId, but not the host or what a read key may do', async (t) => {
  const spec = `openapi: 3.1.0
info: {title: Site, version: '1'}
servers: [{url: 'https://elsewhere.invalid/api/ai/v1'}]
paths:
  /find:
    get:
      operationId: searchDocs
      parameters:
        - {name: text, in: query, required: true, schema: {type: string}}
        - {name: via, in: query, schema: {type: string}}
  /pages/{id}:
    get: {operationId: getDoc, parameters: [{name: id, in: path, required: true, schema: {type: string}}]}
  /goals/{goalId}/close:
    post: {operationId: getGoalStatus, parameters: [{name: goalId, in: path, required: true, schema: {type: string}}]}
  /other:
    get: {operationId: somethingElse}
`;
  const { site, client, sent } = await connect(t, { options: ['--spec', join(makeFolder({ 'api.yaml': spec }), 'api.yaml')] });
  const { tools } = await client.result('tools/list');
  assert.deepEqual(tools.map(({ name }) => name), Object.keys(calls).filter((name) => name !== 'getGoalStatus'));
  assert.deepEqual(Object.keys(tools[0].inputSchema.properties), ['text']);
  assert.doesNotMatch(tools[0].description, /"query"/);
  answerWith(site, 200, { body: 'text' });
  await client.callJson('searchDocs', { text: 'x' });
  await client.callJson('getDoc', { id: 'a' });
  await client.callJson('getDocsBatch', { slugs: ['b'] });
  await readResource(client, 'docs://c/d');
  await client.callJson('listGoals');
  assert.ok((await client.call('getGoalStatus', { goalId: 'g1' })).isError);
  await rpcFailure(client, 'prompts/get', { name: promptName, arguments: { goalId: 'g1' } });
  assert.deepEqual(sent(), ['/find?text=x&via=mcp', '/pages/a?via=mcp', '/pages/b?via=mcp', '/pages/c%2Fd?via=mcp', '/goals?via=mcp']);
});

test('a spec can be given later, by URL, and refreshed; a bad one changes nothing', async (t) => {
  const { site, client, sent } = await connect(t);
  const publish = (path) => answerWith(site, 200, { openapi: '3.1.0', paths: { [path]: { get: { operationId: 'listGoals' } } } });
  const routeOfGoals = async () => (await client.callJson('listGoals'), sent().at(-1));
  publish('/aims');
  await profile.ok(['service', 'set', client.service, '--spec', `${site.url}/openapi.json`]);
  assert.equal(await routeOfGoals(), '/aims?via=mcp');
  publish('/targets');
  await profile.ok(['service', 'refresh', client.service]);
  assert.equal(await routeOfGoals(), '/targets?via=mcp');
  answerWith(site, 200, { no: 'document' });
  const replace = () => profile.run(['service', 'set', client.service, '--spec', `${site.url}/other.json`]);
  assert.equal((await replace()).code, 1);
  assert.equal(await routeOfGoals(), '/targets?via=mcp');
  answerWith(site, 200, { openapi: '3.1.0', paths: { '/pets': { get: { operationId: 'listPets' } } } });
  assert.match((await replace()).stderr, /changes nothing: none of its operations/);
  assert.equal(await routeOfGoals(), '/goals?via=mcp');
});
