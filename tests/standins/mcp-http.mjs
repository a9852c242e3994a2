// What the stand-in MCP servers share: a loopback listener that records requests, and stateless serving.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

export const textResult = (value) => ({
  content: [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
});

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/**
 * Serves `handle(request, response, body)`. A test may set `intercept`, of the same form, and return true
 * from it to answer in the server's place. `stop` and `start` keep the port.
 */
export async function listen(handle, path = '/mcp') {
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const body = raw && !/form|text/.test(request.headers['content-type']) ? JSON.parse(raw) : undefined;
    standIn.requests.push({ method: request.method, url: request.url, headers: request.headers, raw, body });
    if (!(await standIn.intercept?.(request, response, body))) await handle(request, response, body);
  });
  const standIn = {
    requests: [],
    port: 0,
    /** The requests that carried that JSON-RPC method. */
    received: (method) => standIn.requests.filter((request) => request.body?.method === method),
    async start() {
      await once(server.listen(standIn.port, '127.0.0.1'), 'listening');
      standIn.port = server.address().port;
      standIn.origin = `http://127.0.0.1:${standIn.port}`;
      standIn.url = standIn.origin + path;
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
  await standIn.start();
  return standIn;
}

/** Answers one request with a new legacy SDK server that has no session. */
export async function serveStatelessly(request, response, body, { tools, call, json = false, extend }) {
  const server = new Server({ name: 'stateless', version: '1.0.0' }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => call(params.name, params.arguments ?? {}));
  extend?.(server);
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: json });
  await server.connect(transport);
  await transport.handleRequest(request, response, body);
}
