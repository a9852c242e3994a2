// Runs the built `aik-desktop` on an X server of its own, and works it with xdotool.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { eventually, freePort, runProgram } from './connector.mjs';

export const PAGES = ['health', 'services', 'keys', 'tools', 'activity', 'connect', 'settings'];

function spawnUntilExit(program, args, options) {
  const child = spawn(program, args, options);
  process.on('exit', () => child.kill());
  return child;
}

/** Gives the value for DISPLAY. */
export async function startDisplay() {
  const options = ['-displayfd', '1', '-screen', '0', '1080x720x24', '-dpi', '96', '-nolisten', 'tcp', '-noreset'];
  const server = spawnUntilExit('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  return `:${String((await once(server.stdout, 'data'))[0]).trim()}`;
}

/** Gives the profile a free port, and gives its endpoint. */
export async function useFreePort(profile) {
  const port = await freePort();
  await profile.ok(['config', 'set', 'port', String(port)]);
  return `http://127.0.0.1:${port}/mcp`;
}

export class Window {
  constructor(profile, display) {
    this.env = { ...profile.env, DISPLAY: display, QT_QPA_PLATFORM: 'xcb' };
    const options = { env: { ...process.env, ...this.env }, stdio: 'inherit' };
    this.child = spawnUntilExit(join(process.env.AIK_BIN_DIR, 'aik-desktop'), [], options);
  }

  async #run(program, ...args) {
    const { code, stdout, stderr } = await runProgram(program, args.map(String), { env: this.env });
    assert.equal(code, 0, stderr);
    return stdout.trim();
  }

  /** Waits for the window, then gives it the whole screen and the keyboard. */
  async take() {
    // With --sync, xdotool would look only twice a second.
    const id = await eventually(() => this.#run('xdotool', 'search', '--onlyvisible', '--name', '^AIK Connector$'));
    await this.#run('xdotool', 'windowmove', id, 0, 0, 'windowfocus', id, 'mousemove', 100, 480);
  }

  show(page) {
    return this.press(`ctrl+${PAGES.indexOf(page) + 1}`);
  }

  press(key) {
    return this.#run('xdotool', 'key', key);
  }

  click(x, y) {
    return this.#run('xdotool', 'mousemove', x, y, 'click', 1, 'mousemove', 100, 480);
  }

  picture(path) {
    return this.#run('import', '-window', 'root', '-strip', `PNG24:${path}`);
  }

  async close() {
    this.child.kill();
    assert.deepEqual(await once(this.child, 'exit'), [0, null]);
  }
}
