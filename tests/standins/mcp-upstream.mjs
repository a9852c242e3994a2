// One MCP server with every feature, on the official SDKs: legacy with sessions (v1), modern only (v2), or both.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { Server as LegacyServer } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import * as types from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler, inputRequired, Server as ModernServer } from '@modelcontextprotocol/server';
import { listen, sendJson, textResult } from './mcp-http.mjs';

export const UPSTREAM_KEY = 'upstream-secret-0123456789';

export const readTool = (name, more = {}) => ({
  name,
  inputSchema: { type: 'object' },
  annotations: { readOnlyHint: true },
  ...more,
});

const capabilities = {
  tools: { listChanged: true },
  resources: { subscribe: true, listChanged: true },
  prompts: { listChanged: true },
  completions: {},
  logging: {},
};
const nameForm = { message: 'Name?', requestedSchema: { type: 'object', properties: { name: { type: 'string' } } } };
const question = { messages: [{ role: 'user', content: { type: 'text', text: 'Why?' } }], maxTokens: 9 };
const PAGE_SIZE = 4;

/** The handlers that both eras share. Each gets (params, {signal, notify}). */
function sharedHandlers(upstream, tools, toolCalls) {
  /** Reports progress, then waits until the test releases it or the client cancels. */
  async function hold(params, { signal, notify }) {
    const { progressToken } = params._meta ?? {};
    const label = params.arguments?.label;
    const released = new Promise((resolve) => upstream.held.set(label, resolve));
    if (progressToken !== undefined)
      await notify({ method: 'notifications/progress', params: { progressToken, progress: 1, message: label } });
    await Promise.race([released, once(signal, 'abort').then(() => upstream.cancelled.push(label))]);
    return textResult(`released ${label}`);
  }
  const calls = {
    hold,
    hold_write: hold,
    log: async (params, { notify }) => {
      await notify({ method: 'notifications/message', params: { level: 'error', data: params.arguments.text } });
      return textResult('logged');
    },
    ...toolCalls,
  };
  return {
    'tools/list': ({ cursor } = {}) => {
      const all = [...upstream.tools, ...tools];
      const end = Number(cursor ?? 0) + PAGE_SIZE;
      return { tools: all.slice(end - PAGE_SIZE, end), ...(end < all.length && { nextCursor: String(end) }) };
    },
    'tools/call': (params, context) =>
      calls[params.name]?.(params, context) ?? textResult({ tool: params.name, ...params.arguments }),
    'resources/list': () => ({ resources: [{ uri: 'note://é', name: 'note' }] }),
    'resources/templates/list': () => ({ resourceTemplates: [{ uriTemplate: 'note://{id}', name: 'notes' }] }),
    'resources/read': ({ uri }) => {
      if (!uri.startsWith('note://')) throw Object.assign(new Error('No such note'), { code: -32002 });
      return { contents: [{ uri, text: `text of ${uri}` }] };
    },
    'prompts/list': () => ({ prompts: [{ name: 'greet', arguments: [{ name: 'who' }] }] }),
    'prompts/get': (params) => ({
      messages: [{ role: 'user', content: { type: 'text', text: `Hello ${params.arguments.who}` } }],
    }),
    'completion/complete': ({ argument }) => ({ completion: { values: [`${argument.value}da`] } }),
  };
}

function legacyServer(upstream) {
  const server = new LegacyServer({ name: 'legacy', version: '1.0.0' }, { capabilities, instructions: 'Be kind.' });
  server.subscriptions = new Set();
  const handlers = {
    ...sharedHandlers(upstream, [], {
      ask: async (_, { request }) => {
        const form = await request({ method: 'elicitation/create', params: nameForm }, types.ElicitResultSchema);
        const sample = await request({ method: 'sampling/createMessage', params: question }, types.CreateMessageResultSchema);
        return textResult(`${form.content.name}: ${sample.content.text}`);
      },
    }),
    'resources/subscribe': ({ uri }) => (server.subscriptions.add(uri), {}),
    'resources/unsubscribe': ({ uri }) => (server.subscriptions.delete(uri), {}),
  };
  for (const [method, handle] of Object.entries(handlers)) {
    const schema = types.ClientRequestSchema.options.find((option) => option.shape.method.value === method);
    server.setRequestHandler(schema, ({ params }, extra) =>
      handle(params, { signal: extra.signal, notify: extra.sendNotification, request: extra.sendRequest }),
    );
  }
  return server;
}

function modernServer(upstream) {
  const server = new ModernServer({ name: 'modern', version: '1.0.0' }, { capabilities, instructions: 'Be kind.' });
  const tools = [
    readTool('numbers', { outputSchema: { type: 'array', items: { $ref: '#/$defs/n' }, $defs: { n: { type: 'number' } } } }),
    readTool('regional', { inputSchema: { type: 'object', properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } } }),
    readTool('two_rounds'),
  ];
  const handlers = sharedHandlers(upstream, tools, {
    numbers: () => ({ ...textResult([1, 2]), structuredContent: [1, 2] }),
    two_rounds: (_, { requestState }) =>
      requestState() ? textResult(`after ${requestState()}`) : inputRequired({ requestState: 'round one' }),
    ask: (_, { inputResponses }) =>
      inputResponses
        ? textResult(`${inputResponses.form.content.name}: ${inputResponses.sample.content.text}`)
        : inputRequired({ inputRequests: { form: inputRequired.elicit(nameForm), sample: inputRequired.createMessage(question) } }),
  });
  for (const [method, handle] of Object.entries(handlers))
    server.setRequestHandler(method, ({ params }, { mcpReq }) => handle(params, mcpReq));
  return server;
}

/** `eras` is 'legacy', 'modern' or 'both'. */
export async function startUpstream(eras) {
  const sessions = new Map();
  const modern = createMcpHandler(() => modernServer(upstream), { legacy: 'reject' });
  const serveModern = toNodeHandler(modern);

  async function serveLegacy(request, response, body) {
    const id = request.headers['mcp-session-id'];
    if (id && !sessions.has(id))
      return sendJson(response, 404, { jsonrpc: '2.0', id: null, error: { code: -32001, message: 'Session not found' } });
    if (id) return sessions.get(id).transport.handleRequest(request, response, body);
    const server = legacyServer(upstream);
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (newId) => sessions.set(newId, server),
      onsessionclosed: (oldId) => sessions.delete(oldId),
    });
    await server.connect(transport);
    await transport.handleRequest(request, response, body);
  }

  const upstream = await listen((request, response, body) => {
    if (request.headers.authorization !== `Bearer ${upstream.key}`)
      return sendJson(response, 401, { error: `invalid api key ${request.headers.authorization}` });
    if (body?.params?.name === 'regional' && eras !== 'legacy' && !request.headers['mcp-param-region'])
      return sendJson(response, 400, { jsonrpc: '2.0', id: body.id, error: { code: -32020, message: 'No Mcp-Param-Region' } });
    const isModern = eras === 'both' ? request.headers['mcp-protocol-version'] >= '2026' : eras === 'modern';
    return (isModern ? serveModern : serveLegacy)(request, response, body);
  });
  return Object.assign(upstream, {
    key: UPSTREAM_KEY,
    sessions,
    held: new Map(),
    cancelled: [],
    tools: [
      ...['echo', 'hold', 'log', 'ask'].map((name) => readTool(name)),
      ...['save', 'hold_write'].map((name) => ({ name, inputSchema: { type: 'object' } })),
    ],
    addTool(tool) {
      upstream.tools.push(tool);
      modern.notify.toolsChanged();
      for (const server of sessions.values()) server.sendToolListChanged();
    },
    changeResource(uri) {
      modern.notify.resourceUpdated(uri);
      for (const server of sessions.values()) if (server.subscriptions.has(uri)) server.sendResourceUpdated({ uri });
    },
    async expireSessions() {
      const servers = [...sessions.values()];
      sessions.clear();
      await Promise.all(servers.map((server) => server.close()));
    },
  });
}
