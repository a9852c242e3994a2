// Runs the official conformance suite, which cannot send a key, through a proxy that adds one.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeFolder, runProgram } from './connector.mjs';

const suite = fileURLToPath(import.meta.resolve('@modelcontextprotocol/conformance/dist/index.js'));

/** Passes everything else on as it is, Host and Origin included. */
export async function startKeyProxy(url, key) {
  const proxy = createServer((request, response) => {
    const headers = { ...request.headers, authorization: `Bearer ${key}` };
    const onward = forward(url, { method: request.method, headers }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.on('error', () => response.destroy()).pipe(response);
    });
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => onward.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}/mcp`,
    stop: () => proxy.close().closeAllConnections(),
  };
}

/** The checks of one scenario, each with an `id` and a `status`. */
export async function runScenario(url, scenario, revision) {
  const folder = makeFolder();
  const args = ['server', '--url', url, '--scenario', scenario, '--spec-version', revision, '--output-dir', folder];
  const { stdout, stderr } = await runProgram(process.execPath, [suite, ...args]);
  const report = readdirSync(folder, { recursive: true }).find((name) => name.endsWith('checks.json'));
  if (!report) throw new Error(stderr + stdout);
  return JSON.parse(readFileSync(join(folder, report), 'utf8'));
}
