// Deep nesting and multiplying aliases, in each file that is imported and each reply that is looked into, under a memory cap.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { documentFile, jsonBody, openApi } from '../standins/rest-apis.mjs';
import { User } from '../support/aiApps.mjs';
import { LEGACY, makeFolder } from '../support/connector.mjs';
import { CappedProfile, nested, remoteServices, withinASecond } from '../support/faults.mjs';
import { StdioPeer } from '../support/relay.mjs';

const { profile, all, rest, relay, site, stop } = await remoteServices({ profile: new CappedProfile(256) });
const server = await profile.serve();
after(() => Promise.all([server.stop(), stop()]));
afterEach(() => all.forEach(({ upstream }) => delete upstream.intercept));

const deep = nested(100000);
const deepObject = `${'{"a":'.repeat(100000)}1${'}'.repeat(100000)}`;
const aliases = `a0: &a0 x\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]\n`).join('')}`;
const merges = `m0: &m0 {k: x}\n${Array.from({ length: 30 }, (_, n) => `m${n + 1}: &m${n + 1} {<<: [${Array(9).fill(`*m${n}`)}]}\n`).join('')}`;
const badYaml = [[aliases, /alias/i], [merges, /alias/i], [`a: ${deep}\n`, /nest|deep/], [`a:\n${'- '.repeat(100000)}x\n`, /nest|deep/]];
const answerAll = ({ upstream }, type, text) => {
  upstream.intercept = (request, response) => response.writeHead(200, { 'content-type': type }).end(text);
};

test('an OpenAPI document, from a file or an address, for an API or a docs site', async () => {
  const documents = [...badYaml.map(([text, cause]) => [`openapi: 3.1.0\n${text}`, cause]), [`{"openapi":"3.1.0","paths":${deep}}`, /nest|deep/]];
  for (const [text, cause] of documents) {
    answerAll(rest, 'application/yaml', text);
    for (const source of [
      ['--openapi', documentFile(text)],
      ['--openapi', `${rest.upstream.origin}/openapi.yaml`],
      ['--docs-site', site.upstream.url, '--spec', documentFile(text)],
    ]) {
      const { code, stderr } = await withinASecond(server, () => profile.run(['service', 'add', 'bad', ...source]));
      assert.equal(code, 1, stderr);
      assert.match(stderr, cause);
    }
  }
});

test('references in an OpenAPI document that multiply, or form a long chain', async () => {
  const to = (n) => ({ $ref: `#/components/schemas/s${n}` });
  for (const [name, length, schemaOf] of [
    ['wide', 30, (n) => ({ type: 'object', properties: Object.fromEntries([...'abcdefghi'].map((key) => [key, to(n + 1)])) })],
    ['merged', 30, (n) => ({ allOf: Array(9).fill(to(n + 1)) })],
    ['long', 10000, (n) => to(n + 1)],
  ]) {
    const schemas = Object.fromEntries(Array.from({ length: length + 1 }, (_, n) => [`s${n}`, n < length ? schemaOf(n) : { type: 'string' }]));
    const paths = { '/a': { post: { operationId: 'odd', requestBody: jsonBody(to(0)) } }, '/b': { get: { operationId: 'plain' } } };
    await profile.ok(['service', 'add', name, '--openapi', documentFile(openApi(paths, { components: { schemas } })), '--base-url', rest.upstream.origin]);
    assert.match(await profile.ok(['tools', name]), /plain/);
  }
});

test('the front matter and the Markdown of a page spoil no other page', async () => {
  const pages = [...badYaml.map(([text]) => `---\n${text}---\ntext`), `${'> '.repeat(100000)}text`, `${nested(100000, '[', '](a)')} text`];
  await profile.ok(['service', 'add', 'pages', '--folder', makeFolder({ 'good.md': 'teapot', ...Object.fromEntries(pages.map((text, n) => [`p${n}.md`, text])) })]);
  const client = server.client(await profile.createKey('pages', 'pages'));
  for (const n of pages.keys()) assert.ok((await client.call('getDoc', { slug: `p${n}` })).content[0].text);
  assert.match((await client.call('searchDocs', { query: 'teapot' })).content[0].text, /good/);
});

test("an AI app's config is refused and left as it is", async () => {
  const user = await User.create();
  user.commandLine = (args) => profile.commandLine(args);
  for (const [app, text] of [
    ['cursor', `{"mcpServers":{"a":${deepObject}}}`],
    ['cursor', `{"other":${deep}}`],
    ['codex', `a = ${deep}\n`],
    ['codex', `${'a.'.repeat(100000)}a = 1\n`],
    ['codex', `[${'"=" . '.repeat(100000)}a]\n`],
    ['codex', `a = ${`{${'a.'.repeat(31)}a = `.repeat(250)}1${'}'.repeat(250)}\n`],
  ]) {
    user.write(app, text);
    assert.equal((await withinASecond(server, () => user.run(['connect', app, '--service', 'manual']))).code, 1, text.slice(0, 20));
    await user.ok(['move-keys']);
    assert.equal(user.read(app), text);
    user.write(app, '');
  }
});

test('YAML in a reply is text, and is not expanded', async () => {
  answerAll(rest, 'application/yaml', aliases);
  assert.match((await withinASecond(server, () => server.client(rest.key).result('tools/call', rest.read))).content[0].text, /\*a29/);
});

test("each reply of a docs site that is looked into", async () => {
  answerAll(site, 'application/json', `{"docs":[${deepObject}],"slug":"a","body":${deep}}`);
  const client = server.client(site.key);
  for (const [method, params] of [['resources/list'], ['resources/read', { uri: 'docs://a' }], ['prompts/get', { name: 'globus_architecture_qa' }]])
    assert.ok((await client.send(method, params)).body.error, method);
  assert.ok((await client.call('getDocsBatch', { slugs: ['a'] })).content);
});

test("a server's greeting, tools, notices and errors, through the relay and the launcher", async () => {
  relay.upstream.intercept = (request, response, body) => {
    if (body?.id === undefined) return false;
    const answer = {
      initialize: `"result":{"protocolVersion":"${LEGACY}","capabilities":{"tools":{},"experimental":${deepObject}},"serverInfo":${deepObject}}`,
      'tools/list': `"result":{"tools":[{"name":"deep","inputSchema":${deepObject}},{"name":"plain","inputSchema":{"type":"object"}}]}`,
    }[body.method] ?? `"error":{"code":-32000,"message":"No","data":${deep}}`;
    const notice = `{"jsonrpc":"2.0","method":"notifications/progress","params":{"progressToken":${deep}}}`;
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(`data: ${notice}\n\ndata: {"jsonrpc":"2.0","id":${JSON.stringify(body.id)},${answer}}\n\n`);
  };
  assert.match(await profile.ok(['tools', 'relay', '--set-aside']), /deep.*nests deeper/);
  const client = server.client(await profile.createKey('new', 'relay', '--access', 'full'));
  assert.deepEqual(await client.toolNames(), ['plain']);
  assert.match((await client.send('tools/call', { name: 'plain' })).text, /"isError":true|"error"/);
  const launcher = new StdioPeer({ AI_CONSUMER_KEY: 'any-key' }, ['--url', relay.upstream.url]);
  await launcher.initialize();
  assert.ok((await launcher.request('tools/call', { name: 'plain' })).error);
  assert.equal(await launcher.end(), 0);
});
