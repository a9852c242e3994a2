// The fastest form of a REST wrapper on the official SDK: one long-lived session, JSON replies, keep-alive
// to the upstream, and neither authentication nor audit. Prints its port.
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import { McpServer } from '@modelcontextprotocol/server';
import { Agent, createServer, get } from 'node:http';
import { z } from 'zod';

const agent = new Agent({ keepAlive: true });
const textOf = (stream) =>
  new Promise((resolve) => {
    let text = '';
    stream.setEncoding('utf8').on('data', (part) => (text += part)).on('end', () => resolve(text));
  });
const fetchText = (url) => new Promise((resolve, reject) => get(url, { agent }, (reply) => resolve(textOf(reply))).on('error', reject));

const server = new McpServer({ name: 'wrapper', version: '1.0.0' });
server.registerTool('getItem', { inputSchema: z.object({ id: z.string() }) }, async ({ id }) => ({
  content: [{ type: 'text', text: await fetchText(`${process.argv[2]}/items/${encodeURIComponent(id)}`) }],
}));
const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => 'bench', enableJsonResponse: true });
await server.connect(transport);

const http = createServer(async (request, response) => transport.handleRequest(request, response, JSON.parse(await textOf(request))));
http.listen(0, '127.0.0.1', () => console.log(http.address().port));
