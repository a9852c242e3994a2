// A bare TCP client, for requests that no HTTP library would send.
import { once } from 'node:events';
import { connect } from 'node:net';
import { eventually } from './connector.mjs';
import assert from 'node:assert/strict';

export class RawConnection {
  received = '';

  static async open(port, host = '127.0.0.1') {
    const connection = new RawConnection();
    connection.socket = connect({ port, host, noDelay: true }).setEncoding('latin1').on('error', () => {});
    connection.socket.on('data', (text) => (connection.received += text));
    connection.closed = new Promise((resolve) => connection.socket.on('close', resolve));
    await once(connection.socket, 'connect');
    return connection;
  }

  get statuses() {
    return [...this.received.matchAll(/HTTP\/1\.1 (\d{3})/g)].map((match) => Number(match[1]));
  }

  /** Sends bytes and waits until `count` status lines have come in all. */
  async exchange(bytes, count = 1, timeoutMs = undefined) {
    this.socket.write(bytes);
    await eventually(() => assert.ok(this.statuses.length >= count, `got only: ${this.received}`), timeoutMs);
    return this.statuses;
  }
}

/** Sends bytes on a connection of their own, and gives the first answer as {status, text}. */
export async function exchangeOnce(port, bytes, host) {
  const connection = await RawConnection.open(port, host);
  const [status] = await connection.exchange(bytes);
  connection.socket.destroy();
  return { status, text: connection.received };
}

export const ping = (id = 1) => JSON.stringify({ jsonrpc: '2.0', id, method: 'ping' });

/** A POST to /mcp. A header set to null is left out. */
export function rawPost(key, body, headers = {}) {
  const all = {
    Host: '127.0.0.1',
    Authorization: `Bearer ${key}`,
    'Content-Type': 'application/json',
    'Content-Length': Buffer.byteLength(body),
    ...headers,
  };
  const lines = Object.entries(all).filter(([, value]) => value !== null).map(([name, value]) => `${name}: ${value}\r\n`);
  return `POST /mcp HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
}
