// A service key that travels in the query, in a cookie, or in a header of the operator's choice.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { listen, sendJson, serveStatelessly, textResult } from '../standins/mcp-http.mjs';
import { documentFile, inQuery, openApi, string } from '../standins/rest-apis.mjs';
import { Profile } from '../support/connector.mjs';

const KEY = 'odd+key/0123456789&x=';
const encoded = encodeURIComponent(KEY);
const get = (operationId, ...parameters) => ({ get: { operationId, parameters } });
const paths = {
  '/items': get('items', inQuery('q'), inQuery('api_key', string, { required: true }), { name: 'lang', in: 'cookie', schema: string }),
  '/moved': get('moved'),
  '/bare': get('bare'),
  '/away': get('away'),
  '/broken': get('broken'),
  '/dropped': get('dropped'),
};
const documentWith = (securitySchemes) => openApi(paths, { components: { securitySchemes } });

/** Repeats the request's address and cookies wherever it can. */
const api = await listen((request, response, body) => {
  const { pathname, search } = new URL(request.url, api.origin);
  const echo = { url: request.url, cookie: request.headers.cookie };
  if (pathname === '/dropped') return request.socket.destroy();
  if (pathname === '/moved') return response.writeHead(307, { location: `/items${search}` }).end();
  if (pathname === '/bare') return response.writeHead(307, { location: '/items' }).end();
  if (pathname === '/away') return response.writeHead(307, { location: `http://localhost:${api.port}/${encoded}${search}` }).end();
  if (pathname === '/broken') return sendJson(response, 500, echo);
  if (pathname === '/locked.json') return search.includes(encoded) ? sendJson(response, 200, documentWith({})) : sendJson(response, 401, {});
  if (pathname !== '/mcp') return sendJson(response, 200, echo, { link: `<${request.url}&page=2>; rel="next"` });
  if (request.headers['x-api-key'] !== KEY) return sendJson(response, 401, {});
  const tools = [{ name: 'hello', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true } }];
  return serveStatelessly(request, response, body, { tools, call: () => textResult('hi'), json: true });
}, '');
after(() => api.stop());

const profile = new Profile({ KEY });
const add = (name, schemes, ...more) =>
  profile.run(['service', 'add', name, '--openapi', documentFile(documentWith(schemes)), '--base-url', api.origin, '--key-env', 'KEY', ...more]);
async function sent(service, tool, args = {}) {
  await profile.ok(['call', service, tool, JSON.stringify(args)]);
  return api.requests.at(-1);
}
const inTheQuery = { key: { type: 'apiKey', in: 'query', name: 'api_key' } };

test('a key goes into the query where the document says so, once, and follows a redirect', async () => {
  assert.match((await add('query', inTheQuery)).stderr, /sent as “\?api_key={key}”/);
  const { url, headers } = await sent('query', 'items', { q: 'a b' });
  assert.deepEqual([url, headers.authorization], [`/items?q=a%20b&api_key=${encoded}`, undefined]);
  for (const tool of ['moved', 'bare']) assert.equal((await sent('query', tool)).url, `/items?api_key=${encoded}`);

  await add('explored', inTheQuery, '--mode', 'explore');
  const own = await sent('explored', 'api_call', { method: 'GET', path: '/items?api_key=mine', query: { page: 2 } });
  assert.equal(own.url, `/items?page=2&api_key=${encoded}`);
});

test('a key goes into a cookie beside those of the call, and a header is preferred to both', async () => {
  const inACookie = { key: { type: 'apiKey', in: 'cookie', name: 'sid' } };
  await add('cookie', inACookie);
  assert.equal((await sent('cookie', 'items', { lang: 'de', api_key: '-' })).headers.cookie, `lang=de; sid=${KEY}`);
  await add('all', { ...inACookie, a: inTheQuery.key, z: { type: 'apiKey', in: 'header', name: 'X-Key' } });
  const { url, headers } = await sent('all', 'bare');
  assert.deepEqual([url, headers.cookie, headers['x-key']], ['/items', undefined, KEY]);
});

test('neither kind shows in a result, an error, a report, the audit or a file', async () => {
  const outputs = [];
  for (const service of ['query', 'cookie'])
    for (const tool of ['moved', 'away', 'broken', 'dropped']) outputs.push(await profile.run(['call', service, tool, '--json']));
  for (const command of [['doctor', 'query', '--report'], ['service', 'list', '--json'], ['audit', 'export']]) outputs.push(await profile.run(command));
  assert.match(JSON.stringify(outputs), /api_key=\[masked].*sid=\[masked]/);
  assert.doesNotMatch(JSON.stringify(outputs), /0123456789/);
  assert.deepEqual(profile.filesHolding('0123456789'), []);
});

test('--send-as overrules the document, from the next call, until it is taken back', async () => {
  await add('chosen', inTheQuery, '--send-as', ' Authorization :  SSWS {KEY} ');
  assert.equal((await sent('chosen', 'bare')).headers.authorization, `SSWS ${KEY}`);
  assert.equal((await profile.json(['service', 'list'])).find(({ name }) => name === 'chosen').sendAs, 'Authorization: SSWS {key}');
  await profile.ok(['service', 'set', 'chosen', '--send-as', 'cookie: sid={key}']);
  assert.equal((await sent('chosen', 'bare')).headers.cookie, `sid=${KEY}`);
  await profile.ok(['service', 'set', 'chosen', '--send-as', 'auto']);
  assert.equal((await sent('chosen', 'bare')).url, `/items?api_key=${encoded}`);
});

test('--send-as holds for a remote MCP server, and for a document behind the key', async () => {
  await profile.ok(['service', 'add', 'remote', '--mcp', `${api.origin}/mcp`, '--key-env', 'KEY', '--send-as', 'X-Api-Key: {key}']);
  assert.match(await profile.ok(['call', 'remote', 'hello']), /hi/);
  const locked = ['--openapi', `${api.origin}/locked.json`, '--base-url', api.origin, '--key-env', 'KEY', '--send-as', '?api_key={key}'];
  await profile.ok(['service', 'add', 'locked', ...locked]);
  assert.equal((await sent('locked', 'items')).url, `/items?api_key=${encoded}`);
});

test('a pattern that is unclear or holds the key is refused, and not repeated', async () => {
  for (const pattern of ['Token', `X-Key: ${KEY}`, '?a=1&b={key}', 'Cookie: {key}', 'X-Key: cak_0123456789 {key}', 'X\r\nY: {key}', 'Host: {key}']) {
    const { code, stderr } = await profile.run(['service', 'set', 'chosen', '--send-as', pattern]);
    assert.ok(code !== 0 && stderr.includes('key_style_invalid') && !stderr.includes('0123456789'), `${pattern}: ${stderr}`);
  }
  assert.match((await profile.run(['service', 'set', 'manual', '--send-as', 'X-Key: {key}'])).stderr, /takes no key/);
});
