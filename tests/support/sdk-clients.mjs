// The official SDK clients, connected over HTTP or through `aik stdio`, behind the few calls that differ.
import * as v2 from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as Http1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { CreateMessageRequestSchema, ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { aikPath, MODERN } from './connector.mjs';

export const sdkKinds = ['v1', 'v2 legacy', 'v2 modern'];

/**
 * `route` is {url, key} for HTTP, or {args, env} for the launcher. The client answers a form with `name`,
 * collects notifications in `notices`, and has `call(tool, arguments, options)`.
 */
export async function connectSdk(kind, route, name = 'Ada') {
  const isV1 = kind === 'v1';
  const client = new (isV1 ? Client1 : v2.Client)(
    { name: `sdk-${name}`, version: '1.0.0' },
    {
      capabilities: { sampling: {}, elicitation: { form: {} } },
      ...(kind === 'v2 modern' && { versionNegotiation: { mode: { pin: MODERN } } }),
    },
  );
  client.setRequestHandler(isV1 ? ElicitRequestSchema : 'elicitation/create', () => ({ action: 'accept', content: { name } }));
  client.setRequestHandler(isV1 ? CreateMessageRequestSchema : 'sampling/createMessage', () => ({
    model: 'test',
    role: 'assistant',
    content: { type: 'text', text: 'because' },
  }));
  client.notices = [];
  client.fallbackNotificationHandler = async (notice) => client.notices.push(notice);
  client.call = (tool, args = {}, { _meta, ...options } = {}) =>
    client.callTool({ name: tool, arguments: args, _meta }, ...(isV1 ? [undefined] : []), options);
  await client.connect(
    route.url
      ? new (isV1 ? Http1 : v2.StreamableHTTPClientTransport)(new URL(route.url), {
          requestInit: { headers: { authorization: `Bearer ${route.key}` } },
        })
      : new (isV1 ? Stdio1 : Stdio2)({ command: aikPath, args: ['stdio', ...(route.args ?? [])], env: route.env }),
  );
  return client;
}
