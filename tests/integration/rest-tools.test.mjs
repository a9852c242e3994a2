// A tool for each operation, against the stand-in for Alloovium's REST API.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { allooviumOperations, startAllooviumRest } from '../standins/rest-apis.mjs';
import { Profile } from '../support/connector.mjs';
import { connectSdk, sdkKinds } from '../support/sdk-clients.mjs';

const env = { FULL: 'ak_test_everything0123456789', NARROW: 'ak_test_vaultonly0123456789', BAD: 'revoked/key+0123456789' };
const api = await startAllooviumRest({ [env.FULL]: '*', [env.NARROW]: ['vault:read'] });
const profile = new Profile(env);
const added = await profile.run(['service', 'add', 'vault', '--openapi', api.url, '--key-env', 'FULL']);
await profile.ok(['service', 'add-key', 'vault', 'narrow', '--key-env', 'NARROW']);
await profile.ok(['service', 'add-key', 'vault', 'bad', '--key-env', 'BAD']);
const server = await profile.serve();
const clientWith = async (label, ...options) => server.client(await profile.createKey(label, 'vault', ...options));
const full = await clientWith('full', '--access', 'full');
after(() => Promise.all([server.stop(), api.stop()]));

async function failure(client, tool, args) {
  const result = await client.call(tool, args);
  assert.equal(result.isError, true);
  return { ...JSON.parse(result.content[0].text), meta: result._meta };
}

test('adding fetches the document without the key, and tests the key with whoami alone', () => {
  assert.match(added.stderr, /accepts the key, as “Site office”/);
  assert.match(added.stderr, /as tools: 14\./);
  assert.deepEqual(
    api.requests.map(({ url, headers }) => [url, headers.authorization]),
    [['/openapi.json', undefined], ['/api/v2/me', `Bearer ${env.FULL}`]],
  );
});

test('each operation is a tool with its scopes, cost and annotations, or is set aside with a reason', async () => {
  const tools = await profile.json(['tools', 'vault']);
  assert.equal(tools.length, 14);
  for (const [id, route, scopes, cost] of allooviumOperations.slice(0, 14)) {
    const tool = tools.find(({ name }) => name === id.replace('.', '_'));
    assert.deepEqual([tool.route, tool.scopes, tool.cost, tool.annotations.readOnlyHint], [route, scopes, cost, route.startsWith('GET')]);
  }
  const reasons = (await profile.json(['tools', 'vault', '--set-aside'])).map(({ name, reason }) => `${name} ${reason}`);
  assert.equal(reasons.length, 3);
  for (const expected of [/chat\.stream.*event stream/, /templates\.fill.*multipart/, /vault\.upload.*multipart/])
    assert.match(reasons.join('\n'), expected);
});

for (const kind of sdkKinds) {
  test(`the SDK client (${kind}) searches, and only the service key goes upstream`, async () => {
    const client = await connectSdk(kind, { url: server.url, key: full.key });
    assert.equal((await client.listTools()).tools.length, 14);
    const result = await client.call('vault_search', { query: 'fire rating', k: 5 });
    await client.close();
    assert.deepEqual(JSON.parse(result.content[0].text).body, { query: 'fire rating', k: 5 });
    assert.equal(api.requests.at(-1).headers.authorization, `Bearer ${env.FULL}`);
    assert.doesNotMatch(JSON.stringify(api.requests), /aik_local_/);
  });
}

test('a cursor passes through in both directions', async () => {
  const first = await full.callJson('vault_list_projects');
  const second = await full.callJson('vault_list_projects', { cursor: first.next_cursor, limit: '3' });
  assert.deepEqual(second.data.map(({ id }) => id), [2, 3, 4]);
});

test('401, 403, 404, 422 and 5xx are readable errors with the problem details', async () => {
  const bad = await clientWith('bad', '--service-key', 'bad');
  const narrow = await clientWith('narrow', '--service-key', 'narrow', '--access', 'full');
  for (const [client, tool, args, status, code, words] of [
    [bad, 'meta_whoami', {}, 401, 'invalid_api_key', /Authentication failed/],
    [narrow, 'chat_ask', {}, 403, 'insufficient_scope', /Permission denied.*chat:write/],
    [full, 'vault_get_project', { project_id: 'absent' }, 404, 'not_found', /no such resource/],
    [full, 'vault_search', { query: '' }, 422, 'validation_error', /invalid/],
    [full, 'vault_get_project', { project_id: 'broken' }, 500, 'internal_error', /internal error/],
  ]) {
    const error = await failure(client, tool, args);
    assert.deepEqual([error.status, error.body.code], [status, code]);
    assert.match(error.error, words);
    const [row] = await profile.audit();
    assert.deepEqual([row.outcome, row.status], ['error', status]);
  }
  assert.equal((await bad.toolNames()).length, 10, 'a rejected key still sees the tools');
  assert.equal((await failure(bad, 'meta_whoami')).body.detail, 'invalid api key [masked]');
  assert.deepEqual(profile.filesHolding(env.BAD), []);
});

test('a 429 is answered at once with the wait, and not retried', async () => {
  const before = api.requests.length;
  api.quota = 0;
  const error = await failure(full, 'meta_whoami');
  api.quota = 1000;
  assert.deepEqual([error.retryAfterSeconds, error.meta.retryAfterSeconds, api.requests.length], [3600, 3600, before + 1]);
});

test('a read key cannot POST until the operator says that the route only reads', async () => {
  const reader = await clientWith('reader');
  const before = api.requests.length;
  assert.equal((await reader.call('vault_search', { query: 'x' })).isError, true);
  assert.equal(api.requests.length, before);
  assert.equal((await profile.run(['service', 'set', 'vault', '--verdict', 'POST /vault/serch=read'])).code, 2);
  await profile.ok(['service', 'set', 'vault', '--verdict', 'post /vault/search=read']);
  assert.equal((await reader.callJson('vault_search', { query: 'x' })).operation, 'vault.search');
  await profile.ok(['service', 'set', 'vault', '--verdict', 'POST /vault/search=auto']);
  assert.equal((await reader.call('vault_search', { query: 'x' })).isError, true);
});

test('a long result is cut between items, keeps its cursor and says how to narrow', async () => {
  const { text } = (await full.call('vault_list_documents', { limit: 9000 })).content[0];
  assert.ok(Buffer.byteLength(text) <= 65536 && Buffer.byteLength(text) > 60000);
  const { truncated, note, body } = JSON.parse(text);
  assert.deepEqual([truncated, body.next_cursor, body.data.at(-1).note.length], [true, 'c+/=9000', 50]);
  assert.match(note, new RegExp(`data: the first ${body.data.length} of 9000 items.*limit, project_id`));
});

test('a path argument cannot leave its segment, and a misspelt argument is not dropped', async () => {
  const before = api.requests.length;
  for (const id of ['..', '.', '', ' ', '../../me', 'a/b', 'a%2Fb', '%2e%2e', '%252e%252e', 'a\\b', '..;x', 'a\nb'])
    assert.equal((await full.call('vault_get_project', { project_id: id })).isError, true, id);
  assert.equal((await full.call('vault_list_documents', { projectid: 'a' })).isError, true);
  assert.equal(api.requests.length, before);
  await full.callJson('vault_get_project', { project_id: 'a b?c#é' });
  assert.equal(api.requests.at(-1).url, '/api/v2/vault/projects/a%20b%3Fc%23%C3%A9');
});

test('tags select tools without a restart, and an unknown tag is refused', async () => {
  assert.match((await profile.run(['service', 'set', 'vault', '--tag', 'chats'])).stderr, /Its tags are: chat, meta/);
  await profile.ok(['service', 'set', 'vault', '--tag', 'Meta', '--tag', 'templates']);
  assert.deepEqual(await full.toolNames(), ['meta_whoami', 'templates_get_fill_status']);
  await profile.ok(['service', 'set', 'vault', '--all-tags']);
  assert.equal((await full.toolNames()).length, 14);
});
