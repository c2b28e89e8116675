import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import type { ReaderQuery } from './sqlite-reader.js';

let database: Database.Database | undefined;

parentPort?.on('message', ({ sql, parameters }: ReaderQuery) => {
  try {
    database ??= new Database(workerData, { readonly: true });
    parentPort?.postMessage(database.prepare(sql).all(parameters));
  } catch (error) {
    // The driver's own error type loses its message on the way to the main thread.
    throw new Error(String(error));
  }
});
