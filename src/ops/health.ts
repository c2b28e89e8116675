// The HTTP endpoints that an operator's tools watch.

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { collectDefaultMetrics } from 'prom-client';
import { queueDepth, registry } from './metrics.js';

export interface Vitals {
  readonly isConnected: () => boolean;
  /** Asks the database how many messages are in the outbox. */
  readonly outboxSize: () => Promise<number>;
}

const DATABASE_LIMIT_MS = 2000;

export async function serveHealth(host: string, port: number, vitals: Vitals): Promise<Server> {
  async function databaseAnswers(): Promise<boolean> {
    const late = sleep(DATABASE_LIMIT_MS, null, { ref: false });
    const unsent = await Promise.race([vitals.outboxSize().catch(() => null), late]);
    if (unsent !== null) queueDepth.set({ queue: 'outbox' }, unsent);
    return unsent !== null;
  }

  const server = createServer(async (request, response) => {
    const [path] = (request.url ?? '').split('?');
    if (path === '/health') {
      const health = { gateway: vitals.isConnected(), database: await databaseAnswers() };
      const status = health.gateway && health.database ? 200 : 503;
      response.writeHead(status, { 'content-type': 'application/json' });
      response.end(JSON.stringify(health));
    } else if (path === '/metrics') {
      await databaseAnswers();
      response.writeHead(200, { 'content-type': registry.contentType });
      response.end(await registry.metrics());
    } else {
      response.writeHead(404).end('Try /health or /metrics.\n');
    }
  });
  collectDefaultMetrics({ register: registry });
  await once(server.listen(port, host), 'listening');
  return server;
}
