import { type DestinationStream, type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import { errors, type FaultSource, turnedAway } from './metrics.js';

export type Log = Logger;

const WARNING_GAP_MS = 60_000;
const HIDDEN = '[hidden]';
const TOKEN_IN_ROUTE = /(\/(?:webhooks|interactions)\/\d+\/)[^/?\s"\\]+/g;
const PASSWORD_IN_URL = /(\/\/[^:/\s"]*:)[^\s"]*@/g;

/** JSON lines, or on a terminal, lines for people. */
export function createLog(
  level: string,
  secrets: readonly string[],
  destination: DestinationStream = process.stdout.isTTY ? forPeople() : process.stdout,
): Log {
  const asInJson = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: (line) => hideSecrets(line, asInJson) },
    },
    destination,
  );
}

function forPeople(): DestinationStream {
  return pretty({ sync: true, translateTime: 'SYS:HH:MM:ss' });
}

/** Libraries hang whole requests and connections on their errors, so only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack } = error;
  return { type: name, message, code: 'code' in error ? error.code : undefined, stack };
}

export function hideSecrets(text: string, secrets: readonly string[]): string {
  return secrets
    .reduce((line, secret) => line.replaceAll(secret, HIDDEN), text)
    .replace(TOKEN_IN_ROUTE, `$1${HIDDEN}`)
    .replace(PASSWORD_IN_URL, `$1${HIDDEN}@`);
}

export function reportFault(log: Log, source: FaultSource, err: unknown, about: object = {}): void {
  errors.inc({ source });
  log.error({ source, ...about, err }, `Fault in ${source}`);
}

/** Counts each interaction that was not applied. They come in floods, so it warns once a minute. */
export function turnedAwayReporter(log: Log): (reason: 'expired' | 'overloaded') => void {
  let warnedAt = -Infinity;
  return (reason) => {
    turnedAway.inc({ reason });
    if (performance.now() - warnedAt < WARNING_GAP_MS) return;
    warnedAt = performance.now();
    log.warn({ reason }, 'Interactions are being turned away, as they cannot be served in time');
  };
}
