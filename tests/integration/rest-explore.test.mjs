// Explore mode, against the stand-in for B1's REST API.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { b1Blocked, b1Document, documentFile, startB1Rest } from '../standins/rest-apis.mjs';
import { Profile } from '../support/connector.mjs';

const KEY = 'cak_church.0123456789abcdef';
const api = await startB1Rest(KEY);
const profile = new Profile({ KEY });
const source = ['--openapi', documentFile(b1Document()), '--base-url', api.origin, '--key-env', 'KEY'];
const added = await profile.run(['service', 'add', 'b1', ...source, ...b1Blocked.flatMap((path) => ['--block', path])]);
const server = await profile.serve();
const full = server.client(await profile.createKey('full', 'b1', '--access', 'full'));
after(() => Promise.all([server.stop(), api.stop()]));

async function assertNeverSent(client, args) {
  const before = api.requests.length;
  const result = await client.call('api_call', args);
  assert.deepEqual([result.isError, api.requests.length], [true, before], JSON.stringify(args));
  return result.content[0].text;
}

test('it is the default above 40 operations, and the user is told', async () => {
  assert.match(added.stderr, /api_call: 127\.\nExplore mode is the default above 40/);
  assert.deepEqual(await full.toolNames(), ['list_endpoints', 'describe_endpoint', 'api_call']);
  await profile.ok(['service', 'add', 'few', ...source, '--tag', 'few']);
  assert.deepEqual((await profile.json(['tools', 'few'])).map(({ name }) => name), [0, 1, 2].map((i) => `get_content_kind${i}`));
});

test('list_endpoints filters by words and method, gives likely scopes, and pages', async () => {
  assert.deepEqual(await full.callJson('list_endpoints', { filter: 'PEOPLE', method: 'delete' }), {
    total: 1,
    endpoints: [{ method: 'DELETE', path: '/membership/people/{id}', likelyScopes: ['people:write'] }],
  });
  const first = await full.callJson('list_endpoints');
  const second = await full.callJson('list_endpoints', { offset: first.nextOffset });
  const routes = new Set([...first.endpoints, ...second.endpoints].map(({ method, path }) => method + path));
  assert.deepEqual([first.total, first.endpoints.length, routes.size, second.nextOffset], [127, 100, 127, undefined]);
  assert.doesNotMatch([...routes].join(), /webhook|apiEmails|clients|photo/);
});

test('describe_endpoint gives parameters and examples, or says what to do without them', async () => {
  const describe = (method, path) => full.callJson('describe_endpoint', { method, path });
  const save = await describe('POST', '/membership/people');
  assert.deepEqual([save.summary, save.requestBody], ['Save people', [{ name: { first: 'Ada' } }]]);
  const list = await describe('GET', '/membership/people');
  assert.deepEqual(list.responseSample, [{ id: 'string', name: { first: 'string' } }]);
  assert.deepEqual(list.parameters[0], { name: 'pageSize', in: 'query', required: false, schema: { type: 'integer' } });
  assert.match((await describe('POST', '/membership/people/{id}')).note, /call GET/);
  assert.match((await full.call('describe_endpoint', { method: 'PUT', path: '/membership/people' })).content[0].text, /takes GET, POST/);
});

test('api_call gives status, truncated and body, and is an error from 400 up', async () => {
  assert.deepEqual(await full.callJson('api_call', { method: 'GET', path: '/membership/people/p0' }), {
    status: 200,
    truncated: false,
    body: [{ id: 'p0', name: { first: 'Ada' } }],
  });
  const missing = await full.call('api_call', { method: 'GET', path: '/membership/people/nobody' });
  const { status, body } = JSON.parse(missing.content[0].text);
  assert.deepEqual([missing.isError, status, body], [true, 404, { error: 'No such person' }]);
});

test('query, declared headers and a body given as a string are sent as meant', async () => {
  const path = 'Membership//people/?pageSize=2&q=a+b';
  await full.callJson('api_call', { method: 'get', path, query: { ids: [1, 2], x: '&=' }, headers: { 'x-church': 'c1' } });
  assert.equal(api.requests.at(-1).url, '/membership/people?pageSize=2&ids=1&ids=2&q=a%20b&x=%26%3D');
  assert.equal(api.requests.at(-1).headers['x-church'], 'c1');
  await full.callJson('api_call', { method: 'POST', path: '/membership/people', body: '[{"name":"x"}]' });
  assert.equal(api.requests.at(-1).raw, '[{"name":"x"}]');
  for (const headers of [{ Authorization: 'x' }, { 'X-HTTP-Method-Override': 'DELETE' }, { 'X-Church': 'a\r\nX: b' }])
    await assertNeverSent(full, { method: 'GET', path: '/membership/people', headers });
});

test('a body of a megabyte is cut to 64 KiB and stays valid', async () => {
  const { text } = (await full.call('api_call', { method: 'GET', path: '/membership/people', query: { pageSize: 30000 } })).content[0];
  const { truncated, note, body } = JSON.parse(text);
  assert.ok(Buffer.byteLength(text) <= 65536 && truncated && body.length > 1000);
  assert.match(note, /of 30000 items.*pageSize/);
});

test('blocked, multipart and unknown routes are never reached, however they are spelled', async () => {
  const closed = [
    ['POST', '/membership/people/apiEmails'],
    ['POST', '/membership/people/photo'],
    ['POST', '/giving/donate/webhook/stripe'],
    ['GET', '/membership/oauth/clients'],
    ['GET', '/membership/oauth/clientsAll'],
    ['GET', '/membership/secret'],
  ];
  const hex = (letter) => letter.charCodeAt(0).toString(16);
  const spellings = [
    (path) => path,
    (path) => path.toUpperCase(),
    (path) => `${path}/`,
    (path) => `${path}?a=/membership/people`,
    (path) => `${path}#a`,
    (path) => `${path};a=b`,
    (path) => `${path}%20`,
    (path) => `${path}%00`,
    (path) => `${path}%2F`,
    (path) => `${path}%3Fa`,
    (path) => `${path}/.`,
    (path) => path.replaceAll('/', '//'),
    (path) => path.replaceAll('/', '\\'),
    (path) => path.replace(/.$/, (letter) => `%${hex(letter)}`),
    (path) => path.replace(/.$/, (letter) => `%25${hex(letter)}`),
    (path) => `/content/..${path}`,
    (path) => `/content/%2e%2E${path}`,
    (path) => `/membership/people/..%2F..${encodeURIComponent(path)}`,
    (path) => api.origin + path,
  ];
  for (const [method, path] of closed) for (const spell of spellings) await assertNeverSent(full, { method, path: spell(path) });
  assert.match(await assertNeverSent(full, { method: 'POST', path: closed[0][1] }), /blocked by the pattern/);
  assert.match(await assertNeverSent(full, { method: 'POST', path: closed[1][1] }), /multipart/);
  assert.equal((await profile.audit())[0].outcome, 'denied');
});

test('in tools mode too, an argument cannot reach a blocked or neighbouring route', async () => {
  await profile.ok(['service', 'add', 'each', ...source, '--mode', 'tools', '--block', 'membership/oauth/Clients*']);
  const client = server.client(await profile.createKey('each', 'each', '--access', 'full'));
  const before = api.requests.length;
  for (const id of ['photo', 'Search', 'search;x']) assert.equal((await client.call('post_membership_people_id', { id })).isError, true);
  assert.equal((await client.call('get_membership_oauth_kind', { kind: 'clients2' })).isError, true);
  assert.equal(api.requests.length, before);
  for (const pattern of ['', 'POST /a', api.origin]) assert.notEqual((await profile.run(['service', 'set', 'each', '--block', pattern])).code, 0);
});

test('a read key gets GET alone, and the routes that the operator names; scopes hold for each route', async () => {
  const reader = server.client(await profile.createKey('reader', 'b1'));
  await reader.callJson('api_call', { method: 'GET', path: '/membership/people' });
  await assertNeverSent(reader, { method: 'POST', path: '/membership/people/search' });
  await assertNeverSent(reader, { method: 'GET', path: '/membership/people/1?_method=DELETE' });
  await profile.ok(['service', 'set', 'b1', '--verdict', 'POST /membership/people/search=read']);
  await reader.callJson('api_call', { method: 'POST', path: '/membership/people/search', body: { term: 'a' } });
  await assertNeverSent(reader, { method: 'POST', path: '/membership/people/search/../1' });
  await assertNeverSent(reader, { method: 'DELETE', path: '/membership/people/1' });
  const scoped = server.client(await profile.createKey('scoped', 'b1', '--access', 'full', '--scope', 'people:read'));
  assert.match(await assertNeverSent(scoped, { method: 'DELETE', path: '/membership/people/1' }), /people:write/);
});
