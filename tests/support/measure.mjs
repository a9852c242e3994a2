// What the benchmarks share.
import { readdirSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { LEGACY } from './connector.mjs';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of what `measure` gives in that many rounds. */
export async function medianOf(rounds, measure) {
  const values = [];
  for (let round = 0; round < rounds; round++) values.push(await measure(round));
  return median(values);
}

/** `field` is VmHWM for the peak, or VmRSS for now. */
export const memoryMiBOf = (child, field = 'VmHWM') =>
  readFileSync(`/proc/${child.pid}/status`, 'utf8').match(new RegExp(`${field}:\\s*(\\d+)`))[1] / 1024;

/** Finer than cpuMsOf, but it forgets threads that have ended. */
export const liveThreadsCpuMsOf = ({ pid }) =>
  readdirSync(`/proc/${pid}/task`).reduce((sum, id) => sum + readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8').split(' ')[0] / 1e6, 0);

const agent = new Agent({ keepAlive: true });

/** Times one request up to its reply's last byte, with less of the client's own time than fetch takes. `check` gets the result. */
export async function timeRequest({ url, key }, method, params, check) {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json', 'mcp-protocol-version': LEGACY };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
  const start = performance.now();
  const reply = await buffer(await new Promise((resolve) => request(url, { method: 'POST', agent, headers }, resolve).end(body)));
  const elapsed = performance.now() - start;
  check(JSON.parse(reply.toString().replace(/^data: /, '')).result);
  return elapsed;
}

/** A list of records as JSON text of about that many bytes: dense with quotes, as the results of real tools are. */
export const recordsOf = (bytes) =>
  JSON.stringify({ rows: times(Math.ceil(bytes / 100), (n) => ({ id: 1e6 + n, name: `Item “${n % 10}” of a list`, tags: ['alpha', 'beta'], price: 12.5, active: true })) });

export function printRow(name, ...cells) {
  const shown = (cell) => (typeof cell === 'number' ? cell.toFixed(cell < 10 ? 2 : cell < 100 ? 1 : 0) : cell);
  console.log(name.padEnd(46) + cells.map((cell) => shown(cell).padStart(16)).join(''));
}

/** Prints the figures that `measure(size)` gives by name for a size and ten times that, and how each has grown. */
export async function printGrowth(title, size, measure) {
  const [small, large] = [await measure(size), await measure(10 * size)];
  printRow(title, String(size), String(10 * size), 'growth');
  for (const name of Object.keys(small)) printRow(`  ${name}`, small[name], large[name], `${(large[name] / small[name]).toFixed(1)}×`);
}
