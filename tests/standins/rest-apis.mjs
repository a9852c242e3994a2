// Stand-ins for the REST APIs of Alloovium and B1, each with an OpenAPI document, and a bare one for tests
// that bring their own.
import { join } from 'node:path';
import { makeFolder } from '../support/connector.mjs';
import { listen, sendJson } from './mcp-http.mjs';

export const string = { type: 'string' };
export const integer = { type: 'integer' };
export const object = (properties, required) => ({ type: 'object', properties, required });
export const jsonBody = (schema, more = {}) => ({ required: true, content: { 'application/json': { schema, ...more } } });
export const inQuery = (name, schema = string, more = {}) => ({ name, in: 'query', schema, ...more });
export const openApi = (paths, more = {}) => ({ openapi: '3.1.0', info: { title: 'Test API', version: '1' }, paths, ...more });
const multipart = { content: { 'multipart/form-data': { schema: object({ file: string }) } } };

/** The path of a new file that holds the document, or that text. */
export function documentFile(document) {
  const content = typeof document === 'string' || Buffer.isBuffer(document) ? document : JSON.stringify(document);
  return join(makeFolder({ api: content }), 'api');
}

/** Answers `{}` until a test sets `intercept`. */
export const startBareApi = () => listen((request, response) => sendJson(response, 200, {}), '');

const paging = [inQuery('cursor'), inQuery('limit', integer)];
/** Operation id, route, scopes, cost, and the rest of the operation. */
export const allooviumOperations = [
  ['meta.whoami', 'GET /me', [], 1],
  ['vault.list_projects', 'GET /vault/projects', ['vault:read'], 1, { parameters: paging }],
  ['vault.get_project', 'GET /vault/projects/{project_id}', ['vault:read'], 1],
  ['vault.create_project', 'POST /vault/projects', ['vault:write'], 2, { requestBody: jsonBody(object({ name: string }, ['name'])) }],
  ['vault.list_documents', 'GET /vault/documents', ['vault:read'], 1, { parameters: [...paging, inQuery('project_id')] }],
  ['vault.get_document', 'GET /vault/documents/{document_id}', ['vault:read'], 1],
  ['vault.search', 'POST /vault/search', ['vault:read'], 5, { requestBody: jsonBody(object({ query: string, k: integer }, ['query'])) }],
  ['chat.ask', 'POST /chat/ask', ['chat:write', 'vault:read'], 10, { requestBody: jsonBody(object({ question: string })) }],
  ['chat.list_conversations', 'GET /chat/conversations', ['chat:read'], 1],
  ['chat.get_conversation', 'GET /chat/conversations/{conversation_id}', ['chat:read'], 1],
  ['workflows.list', 'GET /workflows', ['workflows:read'], 1],
  ['workflows.run', 'POST /workflows/{workflow_id}/run', ['workflows:write'], 25],
  ['workflows.get_run_status', 'GET /workflows/runs/{run_id}', ['workflows:read'], 1],
  ['templates.get_fill_status', 'GET /templates/fills/{fill_id}', ['templates:read'], 1],
  ['vault.upload', 'POST /vault/documents/upload', ['vault:write'], 5, { requestBody: multipart }],
  ['templates.fill', 'POST /templates/fill', ['templates:write'], 25, { requestBody: multipart }],
  ['chat.stream', 'POST /chat/stream', ['chat:write'], 10, { responses: { 200: { content: { 'text/event-stream': {} } } } }],
];

function allooviumDocument() {
  const paths = {};
  for (const [operationId, route, scopes, cost, more] of allooviumOperations) {
    const [method, path] = route.split(' ');
    (paths[path] ??= {})[method.toLowerCase()] = {
      operationId,
      tags: [operationId.split('.')[0]],
      security: [{ key: scopes }],
      'x-cost': cost,
      responses: { 200: { content: { 'application/json': {} } } },
      ...more,
    };
  }
  return openApi(paths, { servers: [{ url: '/api/v2' }], components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } } });
}

/** `keys` gives each accepted key's scopes, or '*' for all. A test may change it, and `quota`. */
export async function startAllooviumRest(keys) {
  const api = await listen((request, response, body) => {
    const url = new URL(request.url, api.origin);
    if (url.pathname === '/openapi.json') return sendJson(response, 200, allooviumDocument());
    const problem = (status, code, more, headers) =>
      sendJson(response, status, { status, code, ...more }, { 'content-type': 'application/problem+json', ...headers });
    const key = request.headers.authorization?.replace('Bearer ', '');
    const held = api.keys[key];
    if (!held) return problem(401, 'invalid_api_key', { detail: `invalid api key ${key}` });
    const [id, , scopes, cost] =
      allooviumOperations.find(([, route]) =>
        new RegExp(`^${route.replace(' ', ' /api/v2').replace(/{\w+}/, '[^/]+')}$`).test(`${request.method} ${url.pathname}`),
      ) ?? [];
    if (!id || url.pathname.endsWith('/absent')) return problem(404, 'not_found');
    const missing = scopes.filter((scope) => held !== '*' && !held.includes(scope));
    if (missing.length > 0) return problem(403, 'insufficient_scope', { missing_scopes: missing });
    if (api.quota < cost) return problem(429, 'rate_limited', {}, { 'retry-after': 3600 });
    if (url.pathname.endsWith('/broken')) return problem(500, 'internal_error');
    if (body?.query === '') return problem(422, 'validation_error', { errors: [{ loc: ['query'], msg: 'too short' }] });
    api.quota -= cost;
    const start = Number(url.searchParams.get('cursor')?.replace('c+/=', '') ?? 0);
    const size = Number(url.searchParams.get('limit') ?? 2);
    const data = Array.from({ length: size }, (_, i) => ({ id: start + i, note: 'é'.repeat(50) }));
    const answer = id.includes('list') ? { data, next_cursor: `c+/=${start + size}`, has_more: true } : { operation: id, body };
    sendJson(response, 200, id === 'meta.whoami' ? { name: 'Site office', scopes: held } : answer, {
      'x-ratelimit-limit': 1000,
      'x-ratelimit-remaining': api.quota,
    });
  }, '/openapi.json');
  return Object.assign(api, { keys, quota: 1000 });
}

export const b1Blocked = ['/giving/donate/webhook/*', '/membership/oauth/clients*', '/membership/people/apiEmails'];

export function b1Document() {
  const person = object({ id: { ...string, readOnly: true }, name: object({ first: string }) });
  const needs = (...scopes) => ({ security: [{ key: scopes }] });
  const paths = {
    '/membership/people': {
      get: {
        summary: 'List people',
        parameters: [inQuery('pageSize', integer), { name: 'X-Church', in: 'header', schema: string }],
        responses: { 200: { content: { 'application/json': { schema: { type: 'array', items: person } } } } },
        ...needs('people:read'),
      },
      post: {
        summary: 'Save people',
        requestBody: jsonBody({ type: 'array', items: person }, { example: [{ name: { first: 'Ada' } }] }),
        ...needs('people:write'),
      },
    },
    '/membership/people/{id}': { get: needs('people:read'), post: needs('people:write'), delete: needs('people:write') },
    '/membership/people/search': { post: needs('people:read') },
    '/membership/people/photo': { post: { requestBody: multipart } },
    '/membership/people/apiEmails': { post: {} },
    '/membership/oauth/clients': { get: {} },
    '/membership/oauth/{kind}': { get: {} },
    '/giving/donate/webhook/{provider}': { post: {} },
  };
  for (let i = 0; i < 120; ++i) paths[`/content/kind${i}`] = { get: { tags: [i < 3 ? 'few' : 'many'] } };
  return openApi(paths, { components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } } });
}

export function startB1Rest(key) {
  return listen((request, response, body) => {
    const url = new URL(request.url, 'http://b1');
    if (request.headers.authorization !== `Bearer ${key}`) return sendJson(response, 401, { error: 'Unauthorized' });
    if (url.pathname.endsWith('/nobody')) return sendJson(response, 404, { error: 'No such person' });
    const count = Number(url.searchParams.get('pageSize') ?? 1);
    sendJson(response, 200, body ?? Array.from({ length: count }, (_, i) => ({ id: `p${i}`, name: { first: 'Ada' } })));
  }, '');
}
