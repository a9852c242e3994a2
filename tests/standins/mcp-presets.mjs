// The MCP servers behind the presets, each with the quirks that its provider documents.
import { ListResourcesRequestSchema, ReadResourceRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { listen, sendJson, serveStatelessly, textResult } from './mcp-http.mjs';

const unannotated = (names) => names.split(' ').map((name) => ({ name, inputSchema: { type: 'object' } }));
const hasKey = (request, key) => request.headers.authorization === `Bearer ${key}`;

/** Stateless POST only, no annotations, and a quota that it reports with Retry-After. */
export async function startGlobus(key) {
  const tools = unannotated(
    'listDocs getDoc getDocsBatch searchDocs graphNeighbors graphQuery listGoals getGoalStatus listProjects ' +
      'getProjectStatus getTeamCapacity listAuditEvents',
  );
  function extend(server) {
    server.registerCapabilities({ resources: {} });
    server.setRequestHandler(ListResourcesRequestSchema, () => ({ resources: [{ uri: 'docs://intro', name: 'Intro' }] }));
    server.setRequestHandler(ReadResourceRequestSchema, ({ params }) => ({ contents: [{ ...params, text: '# Intro' }] }));
  }
  const globus = await listen((request, response, body) => {
    if (!hasKey(request, key)) return sendJson(response, 401, { error: 'unknown key' });
    if (request.url !== '/ai/v1/mcp') return sendJson(response, 404, {});
    if (request.method !== 'POST') return response.writeHead(405, { allow: 'POST' }).end();
    if (globus.quotaSpent) return sendJson(response, 429, { error: 'rate limited' }, { 'retry-after': '3600' });
    const call = (name, args) => textResult({ name, ...args });
    return serveStatelessly(request, response, body, { tools, call, extend, json: true });
  }, '/ai/v1/mcp');
  return globus;
}

/** JSON replies only, 404 for GET, a destructive `api_call`, and missing permissions as a nested 401. */
export function startB1(key) {
  const tools = [
    ...unannotated('list_endpoints describe_endpoint describe_page_builder'),
    { ...unannotated('api_call')[0], annotations: { destructiveHint: true } },
  ];
  const call = (name, args) =>
    args.path?.startsWith('/giving')
      ? { ...textResult({ status: 401, truncated: false, body: {} }), isError: true }
      : textResult({ status: 200, truncated: false, body: { name, ...args } });
  return listen((request, response, body) => {
    if (request.method !== 'POST' || request.url !== '/mcp') return response.writeHead(404).end('Cannot GET');
    if (!hasKey(request, key))
      return sendJson(response, 401, { error: 'Unauthorized' }, { 'www-authenticate': 'Bearer resource_metadata="/oauth"' });
    return serveStatelessly(request, response, body, { tools, call, json: true });
  });
}

/** A 307 without the trailing slash, SSE replies, revision 2025-06-18, and a key that only calls check. */
export function startAlloovium(key) {
  const tools = unannotated('meta_whoami vault_search vault_create_project chat_ask workflows_list workflows_run added_later');
  return listen((request, response, body) => {
    if (request.url === '/api/v1/mcp') return response.writeHead(307, { location: '/api/v1/mcp/' }).end();
    if (request.url !== '/api/v1/mcp/') return sendJson(response, 404, {});
    if (request.method !== 'POST') return response.writeHead(405).end();
    if (body.method === 'initialize') body.params.protocolVersion = '2025-06-18';
    else if (request.headers['mcp-protocol-version'] !== '2025-06-18')
      return sendJson(response, 400, { jsonrpc: '2.0', id: 'server-error', error: { code: -32600, message: 'Bad version' } });
    response.setHeader('x-ratelimit-limit', '10').setHeader('x-ratelimit-remaining', '7');
    const call = (name) =>
      hasKey(request, key) ? textResult({ name }) : { ...textResult('Authentication failed'), isError: true };
    return serveStatelessly(request, response, body, { tools, call });
  }, '/api/v1/mcp/');
}
