import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './cli.js';
import { neededProgram } from './needs.js';
import { freePort } from './processes.js';

export const PGBOUNCER = neededProgram('pgbouncer', 'the tests through PgBouncer');
export const OPENSSL = neededProgram('openssl', 'the test of a provider’s own certificate');

/**
 * The same database through a PgBouncer in transaction mode, which lasts until the test ends. With
 * `tls` it offers a certificate for localhost that it has signed itself, as many providers do.
 */
export async function bouncerTo(url: string, { tls = false } = {}) {
  const { hostname, port: serverPort, username, password } = new URL(url);
  const folder = scratchFolder();
  const port = await freePort();
  const certificate = join(folder, 'certificate.pem');
  const settings = [
    '[databases]',
    `* = host=${hostname} port=${serverPort || 5432}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users',
    'pool_mode = transaction',
    // Fewer than the bot opens, so that its connections really are swapped about.
    'default_pool_size = 2',
  ];
  if (tls) {
    const request =
      'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=localhost';
    const files = ['-keyout', 'key.pem', '-out', certificate];
    execFileSync(OPENSSL, [...request.split(' '), ...files], { cwd: folder, stdio: 'ignore' });
    chmodSync(join(folder, 'key.pem'), 0o644);
    settings.push('client_tls_sslmode = require', 'client_tls_key_file = key.pem');
    settings.push(`client_tls_cert_file = ${certificate}`);
  }
  writeFileSync(join(folder, 'settings.ini'), `${settings.join('\n')}\n`);
  writeFileSync(join(folder, 'users'), `"${username}" "${decodeURIComponent(password)}"\n`);
  chmodSync(folder, 0o755);

  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn(PGBOUNCER, [...user, 'settings.ini'], { cwd: folder });
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  });
  await new Promise((resolve, reject) => {
    const lines = [];
    createInterface(child.stderr).on('line', (line) => {
      if (line.includes('process up')) resolve(line);
      lines.push(line);
    });
    child.on('close', () => reject(new Error(lines.join('\n'))));
  });
  return { url: Object.assign(new URL(url), { host: `localhost:${port}` }).href, certificate };
}
