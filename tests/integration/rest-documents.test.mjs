// OpenAPI documents: loading, refreshing, and what their operations become on the wire.
import assert from 'node:assert/strict';
import { rmSync, truncateSync } from 'node:fs';
import { after, test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { sendJson } from '../standins/mcp-http.mjs';
import { documentFile, inQuery, integer, jsonBody, object, openApi, startBareApi, string } from '../standins/rest-apis.mjs';
import { Profile } from '../support/connector.mjs';

const KEY = 'plain-key-0123456789';
const [api, other] = [await startBareApi(), await startBareApi()];
const profile = new Profile({ KEY });
after(() => Promise.all([api.stop(), other.stop()]));

const add = (name, document, ...more) => profile.ok(['service', 'add', name, '--openapi', documentFile(document), ...more]);
const call = (service, tool, args = {}) =>
  profile.run(['call', service, tool, typeof args === 'string' ? args : JSON.stringify(args), '--write']);
async function sent(service, tool, args) {
  const { code, stderr } = await call(service, tool, args);
  assert.equal(code, 0, stderr);
  return api.requests.at(-1);
}
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const post = (operationId, schema, parameters) => ({ post: { operationId, parameters, requestBody: jsonBody(schema) } });
const list = { type: 'array', items: string };

const schemas = {
  Node: object({ name: string, children: { type: 'array', items: ref('Node') } }),
  Base: { ...object({ id: { ...string, readOnly: true }, kind: { type: 'string', enum: ['a'], nullable: true } }, ['id']), additionalProperties: false },
  Loop: ref('Loop'),
};
const awkward = openApi(
  {
    '/styles': {
      get: {
        operationId: 'styles',
        parameters: [inQuery('tags', list, { explode: false }), inQuery('f', object({}), { style: 'deepObject' }), inQuery('page[size]', integer)],
      },
    },
    '/things/{id}': post('both', object({ id: integer }), [{ name: 'id', in: 'path', schema: string }]),
    '/many': post('many', { type: 'array', items: object({ name: string }) }),
    '/tree': post('tree', ref('Node')),
    '/merged': post('merged', { allOf: [ref('Base'), object({ size: { type: 'number', minimum: 0, exclusiveMinimum: true } }, ['size'])] }),
    '/either': post('either', { oneOf: [object({ a: string }), object({ b: { ...string, pattern: '\\-(?i)', format: 'odd' } })] }),
    '/form': { post: { operationId: 'form', requestBody: { content: { 'application/x-www-form-urlencoded': { schema: object({ a: string, b: list }) } } } } },
    '/dangling': post('dangling', ref('Nothing')),
    '/loop': post('loop', ref('Loop')),
    '/remote': post('remote', { $ref: `${other.origin}/schema.json` }),
    '/n1': { get: { operationId: 'a.b' }, put: { operationId: 'a:b' }, post: { operationId: 'a_b' }, patch: { operationId: 'x'.repeat(70) } },
  },
  {
    servers: [{ url: 'http://127.0.0.1:{port}/{version}/', variables: { port: { default: api.port }, version: { default: 'v1' } } }],
    components: { schemas, securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Api-Key' } } },
  },
);
await add('odd', awkward, '--key-env', 'KEY');

test('tools have legal, unique names and schemas that Ajv compiles; broken operations are set aside', async () => {
  const tools = await profile.json(['tools', 'odd']);
  assert.equal(new Set(tools.map(({ name }) => name)).size, 11);
  for (const { name, inputSchema } of tools) {
    assert.match(`mcp__odd__${name}`, /^[\w-]{1,64}$/);
    assert.equal(inputSchema.type, 'object');
    new Ajv({ strictTypes: false }).compile(inputSchema);
  }
  const aside = await profile.json(['tools', 'odd', '--set-aside']);
  assert.match(aside.map(({ reason }) => reason).join(), /Nothing, which the document does not have.*circle.*not fetched/);
  assert.deepEqual(other.requests, []);
});

test('parameter styles, server variables and the key header follow the document', async () => {
  const { url, headers } = await sent('odd', 'styles', { tags: ['a', 'b,c'], f: { k: 'v' }, page_size: 5 });
  assert.equal(url, '/v1/styles?tags=a,b%2Cc&f%5Bk%5D=v&page%5Bsize%5D=5');
  assert.deepEqual([headers['x-api-key'], headers.authorization], [KEY, undefined]);
});

test('bodies: an id in both places, a list, a string for a list, recursion, allOf, oneOf and a form', async () => {
  const both = await sent('odd', 'both', '{"id":21000000,"body":{"id":9007199254740993123}}');
  assert.deepEqual([both.url, both.raw], ['/v1/things/21000000', '{"id":9007199254740993123}']);
  assert.equal((await sent('odd', 'many', { body: '[{"name":"x"}]' })).raw, '[{"name":"x"}]');
  const tree = { children: [{ children: [{ children: [{ name: 'deep' }] }] }] };
  assert.deepEqual((await sent('odd', 'tree', tree)).body, tree);
  assert.deepEqual((await sent('odd', 'merged', { kind: null, size: 1 })).body, { kind: null, size: 1 });
  assert.equal((await call('odd', 'merged', { size: 0 })).code, 1);
  assert.deepEqual((await sent('odd', 'either', { body: { b: 'x' } })).body, { b: 'x' });
  assert.equal((await sent('odd', 'form', { a: 'x&y', b: ['1', '2'] })).raw, 'a=x%26y&b=1&b=2');
});

test('whole numbers beyond 64 bits keep their digits in path, query and body, in both modes', async () => {
  const [long, next] = ['123456789012345678901234', '-123456789012345678901235'];
  const numbers = { type: 'array', items: integer };
  const parameters = [{ name: 'id', in: 'path', schema: integer }, inQuery('near', numbers)];
  const document = openApi({ '/n/{id}': post('put', object({ ids: numbers }), parameters) });
  await add('long', document, '--base-url', api.origin, '--block', `/n/${long}0`);
  const expected = [`/n/${long}?near=${next}&near=${long}`, `{"ids":[${long},${next},1e+30]}`];
  const ids = `[ ${long}, ${next}, 1e30 ]`;
  const asTool = await sent('long', 'put', `{"id":1,"id":${long},"near":"[${next},${long}]","ids":${ids}}`);
  assert.deepEqual([asTool.url, asTool.raw], expected);
  assert.match((await call('long', 'put', `{"id":${long}0}`)).stderr, /blocked/);
  await profile.ok(['service', 'set', 'long', '--mode', 'explore']);
  const explored = await sent('long', 'api_call', `{"method":"POST","path":"/n/${long}?a=1","query":{"near":[${next},${long}]},"body":"{\\"ids\\":${ids}}"}`);
  assert.deepEqual([explored.url, explored.raw], [`${expected[0]}&a=1`, expected[1]]);
});

test('a key in Authorization gets the word that the document puts before it', async () => {
  const cases = [
    ['Token-based authentication with required prefix "Token"', 'Token '],
    ['Pass it as `SSWS {API Token}`', 'SSWS '],
    ['Send Authorization: Api-Key <your key>', 'Api-Key '],
    ['A JWT, with the Bearer scheme', 'Bearer '],
    ['Discord bot token', 'Bot '],
    ['Your API Token (see "Settings")', ''],
  ];
  await Promise.all(cases.map(async ([description, prefix], index) => {
    const components = { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'Authorization', description } } };
    await add(`word${index}`, openApi({ [`/word${index}`]: { get: { operationId: 'get' } } }, { components }), '--base-url', api.origin, '--key-env', 'KEY');
    await sent(`word${index}`, 'get');
    assert.equal(api.requests.findLast(({ url }) => url === `/word${index}`).headers.authorization, prefix + KEY);
  }));
});

test('a parameter that only repeats the key is not asked of the model', async () => {
  const taking = (operationId, description) => ({
    get: { operationId, security: [{ key: [] }], parameters: [inQuery('token', string, { required: true, description })] },
  });
  const paths = { '/a': taking('repeats', 'Authentication token. Requires a scope.'), '/b': taking('confirms', 'The token from the email') };
  await add('repeated', openApi(paths), '--base-url', api.origin, '--key-env', 'KEY');
  const { url, headers } = await sent('repeated', 'repeats');
  assert.deepEqual([url, headers.authorization], ['/a', `Bearer ${KEY}`]);
  assert.equal((await sent('repeated', 'confirms', { token: 't' })).url, '/b?token=t');
});

test('an operationId in another script gives way to method and path', async () => {
  await add('script', openApi({ '/people': { get: { operationId: '查询' }, post: { operationId: 'создать' } } }), '--base-url', api.origin);
  assert.deepEqual((await profile.json(['tools', 'script'])).map(({ name }) => name), ['get_people', 'post_people']);
});

test('a document that lacks the chosen tags does not replace the one that has them', async () => {
  const tagged = (tag) => openApi({ '/a': { get: { operationId: tag, tags: [tag] } } });
  await add('tagged', tagged('old'), '--base-url', api.origin, '--tag', 'old');
  const replace = ['service', 'set', 'tagged', '--openapi', documentFile(tagged('new'))];
  assert.match((await profile.run(replace)).stderr, /has the tag “old”/);
  assert.equal((await profile.json(['tools', 'tagged']))[0].name, 'old');
  await profile.ok([...replace, '--all-tags']);
  assert.equal((await profile.json(['tools', 'tagged']))[0].name, 'new');
});

test('answers of every kind reach the model in a form that it can use', async (t) => {
  t.after(() => delete api.intercept);
  const answer = async (status, headers, body) => {
    api.intercept = (request, response) => response.writeHead(status, headers).end(body);
    return (await call('odd', 'a_b')).stdout.trim();
  };
  assert.equal(await answer(200, {}, '{"z":9007199254740993123,"a":1.10}'), '{"z":9007199254740993123,"a":1.10}');
  assert.equal(JSON.parse(await answer(204, {})).status, 204);
  assert.equal(JSON.parse(await answer(303, { location: '/made/1' })).headers.Location, '/made/1');
  assert.equal(JSON.parse(await answer(200, { link: '</p?2>; rel="next"' }, '[]')).headers.Link, '</p?2>; rel="next"');
  assert.equal(await answer(200, { 'content-type': 'text/csv; charset=ISO-8859-1' }, Buffer.from('José', 'latin1')), 'José');
  assert.match(JSON.parse(await answer(200, {}, Buffer.alloc(9))).note, /file of 9 bytes/);
  assert.match(JSON.parse(await answer(200, {}, '"é\n'.repeat(90000))).body, /^"é\n.*\[cut\]$/s);
});

test('Swagger 2.0 in YAML, saved with a BOM and CRLF', async () => {
  const yaml = `\uFEFFswagger: 2.0
host: 127.0.0.1:${api.port}
schemes: [http]
basePath: /old
paths:
  /pets/{id}:
    parameters: [{name: id, in: path, required: true, type: integer}]
    post:
      parameters:
        - {name: tags, in: query, type: array, items: {type: string}, collectionFormat: pipes}
        - {name: name, in: formData, type: string, required: true}
    put:
      parameters: [{name: photo, in: formData, type: file}]
`;
  await add('old', yaml.replaceAll('\n', '\r\n'));
  const { url, raw } = await sent('old', 'post_pets_id', { id: 1, tags: ['a', 'b'], name: 'Rex' });
  assert.deepEqual([url, raw], ['/old/pets/1?tags=a%7Cb', 'name=Rex']);
  assert.match(await profile.ok(['tools', 'old', '--set-aside']), /PUT .*multipart/);
});

test('a bad document gets its cause and position, and nothing is saved', async () => {
  const huge = documentFile('{');
  truncateSync(huge, 32 * 2 ** 20 + 1);
  for (const [file, cause] of [
    [documentFile('{\n "openapi": }'), /line 2, column 13/],
    [documentFile('openapi: 3.0.0\npaths: [\n'), /line \d/],
    [documentFile('<!doctype html>'), /web page/],
    [documentFile({ openapi: '4.0' }), /version 4.0/],
    [documentFile(openApi({})), /no operations/],
    [documentFile(openApi({ '/a': { get: {} } })), /--base-url/],
    [documentFile('// mine\n{\n"openapi": "3.0.0"}'), /not valid JSON: see line 1, column 1/],
    [huge, /32 MiB/],
    [`${huge}.absent`, /cannot be read/],
  ]) {
    const { code, stderr } = await profile.run(['service', 'add', 'bad', '--openapi', file]);
    assert.equal(code, 1);
    assert.match(stderr, cause);
  }
  assert.ok(!(await profile.json(['service', 'list'])).some(({ name }) => name === 'bad'));
});

test('the document is kept, and a failed refresh loses nothing', async () => {
  const file = documentFile(openApi({ '/a': { get: {} } }));
  await profile.ok(['service', 'add', 'kept', '--openapi', file, '--base-url', api.origin]);
  rmSync(file);
  assert.equal((await profile.run(['service', 'refresh', 'kept'])).code, 1);
  assert.equal((await sent('kept', 'get_a')).url, '/a');
  await profile.ok(['service', 'set', 'kept', '--openapi', documentFile(openApi({ '/b': { get: {} } }))]);
  assert.equal((await sent('kept', 'get_b')).url, '/b');
});

test('a refreshed document that moves the API does not move the key', async (t) => {
  let server = '/';
  api.intercept = ({ url }, response) => url === '/doc' && !sendJson(response, 200, openApi({ '/a': { get: {} } }, { servers: [{ url: server }] }));
  t.after(() => delete api.intercept);
  await profile.ok(['service', 'add', 'moves', '--openapi', `${api.origin}/doc`, '--key-env', 'KEY']);
  server = other.origin;
  assert.match((await profile.run(['service', 'refresh', 'moves'])).stderr, /will not be sent to/);
  assert.match((await call('moves', 'get_a')).stderr, /enter the key again/);
  assert.deepEqual(other.requests, []);
  await profile.ok(['service', 'rotate', 'moves', '--key-env', 'KEY']);
  assert.equal((await call('moves', 'get_a')).code, 0);
});

test('a key fetches a document from its own origin alone', async (t) => {
  other.requests.length = 0;
  api.intercept = other.intercept = ({ url, headers }, response) => {
    if (url === '/away') return response.writeHead(302, { location: `${other.origin}/doc` }).end();
    return !sendJson(response, headers.authorization ? 200 : 401, openApi({ '/a': { get: {} } }));
  };
  t.after(() => delete api.intercept && delete other.intercept);
  const addFrom = (url) => profile.run(['service', 'add', 'locked', '--openapi', url, '--base-url', api.origin, '--key-env', 'KEY']);
  for (const url of [`${other.origin}/doc`, `${api.origin}/away`]) assert.match((await addFrom(url)).stderr, /wants a key/);
  assert.deepEqual(other.requests.map(({ headers }) => headers.authorization), [undefined, undefined]);
  assert.equal((await addFrom(`${api.origin}/doc`)).code, 0);
});

test('a service whose document cannot be fetched just now is saved, and works after a refresh', async () => {
  await other.stop();
  const { code, stderr } = await profile.run(['service', 'add', 'later', '--openapi', `${other.origin}/doc`]);
  await other.start();
  assert.equal(code, 0);
  assert.match(stderr, /cannot be fetched just now/);
  other.intercept = (request, response) => !sendJson(response, 200, openApi({ '/a': { get: {} } }));
  await profile.ok(['service', 'refresh', 'later']);
  assert.equal((await call('later', 'get_a')).code, 0);
});
