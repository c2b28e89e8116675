// Exports wait for one another, and are packed outside the main thread, so that none delays a press.

import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { exportData } from '../../play/export.js';
import { exportMessage } from '../messages/privacy.js';
import type { Handled, Request } from '../receive/request.js';
import { notify, uploadLimit } from '../receive/request.js';

let lastExport: Promise<unknown> = Promise.resolve();

export function sendExport(request: Request): Handled {
  const inTurn = (): Handled => {
    const sent = lastExport.then(() => packAndSend(request));
    lastExport = sent.catch(() => {});
    return sent;
  };
  return request.worker.withPlace(request.actor.playerId, inTurn, () =>
    notify(request, 'slowDown'),
  );
}

/** It is packed as it is read, which bounds its memory, and unpacked again if it fits as it is. */
async function packAndSend({ play, actor, interaction, respond, text }: Request): Handled {
  const packer = createGzip();
  const [packed] = await Promise.all([buffer(packer), pipeline(exportData(play, actor), packer)]);
  const message =
    packer.bytesWritten <= uploadLimit(interaction)
      ? exportMessage(text, await promisify(gunzip)(packed), 'json')
      : exportMessage(text, packed, 'json.gz');
  return respond.privately(message);
}
