// What the bot stores about a player, and their ways to export and delete it.

import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { hideLinkEmbed } from 'discord.js';
import { isRefusal } from '../../game/refusal.js';
import { LOG_RETENTION } from '../../game/time/deadlines.js';
import { DAY } from '../../game/time/time.js';
import { MAX_CONTACT_LENGTH } from '../../ops/config.js';
import { FairQueue } from '../../ops/fair-queue.js';
import type { Play } from '../../play/play.js';
import { type Erasure, eraseData, exportData } from '../../play/records/personal-data.js';
import type { Catalogue } from '../../text/catalogue.js';
import { makeButtonId } from '../buttons.js';
import {
  type Handled,
  type Handlers,
  notify,
  type Request,
  uploadLimit,
} from '../receive/request.js';
import { button, type Message } from '../send/payload.js';
import { question } from './shared/buttons.js';
import { ACCENT_COLOUR, lines, quoted, sentences, small } from './shared/markdown.js';

export const privacyHandlers: Handlers<'export' | 'askErase' | 'erase' | 'privacy'> = {
  export: sendExport,

  askErase: ({ respond, text }) => respond.inPlace(deleteQuestion(text)),
  privacy: ({ play, respond, text }) => respond.inPlace(privacyMessage(text, play)),

  async erase({ play, actor, respond, text }) {
    const erasure = await eraseData(play, actor);
    return isRefusal(erasure) ? erasure : respond.inPlace(erasedMessage(text, erasure));
  },
};

export function privacyMessage(
  { privacy, puzzles, moderation, buttons }: Catalogue,
  { operator, links }: Pick<Play, 'operator' | 'links'>,
): Message {
  const { privacyUrl, contact } = operator ?? {};
  const moderated = sentences(moderation.logged, moderation.outlastsDeletion);
  return {
    content: lines(
      `### 🔒 ${privacy.title}`,
      ...privacy.stored(LOG_RETENTION / DAY).map((item) => `- ${item}`),
      `\n${privacy.rights}`,
      privacyUrl && privacy.policy(hideLinkEmbed(privacyUrl)),
      contact && privacy.contact(linkOrText(contact)),
      small(privacy.marker),
    ),
    // In some languages the text above leaves no room for these.
    embeds: [
      {
        description: lines(puzzles.stored, moderated, links && privacy.live),
        color: ACCENT_COLOUR,
      },
    ],
    buttons: [
      [
        button(makeButtonId('export'), { label: buttons.exportData, style: 'primary' }),
        button(makeButtonId('askErase'), { label: buttons.deleteData, style: 'danger' }),
      ],
    ],
  };
}

function linkOrText(contact: string): string {
  const isLink = /^https?:\/\/[^\s<>]+$/.test(contact);
  return isLink ? hideLinkEmbed(contact) : quoted(contact, MAX_CONTACT_LENGTH);
}

export function exportMessage(
  { privacy }: Catalogue,
  data: Uint8Array,
  extension: string,
): Message {
  return {
    content: privacy.exported,
    file: { name: `mazebot-data.${extension}`, data, description: privacy.exportDescription },
  };
}

export function erasedMessage({ privacy }: Catalogue, { markers }: Erasure): Message {
  return { content: lines(privacy.deleted, markers > 0 && privacy.markersLeft(markers)) };
}

export function deleteQuestion({ privacy, buttons, moderation }: Catalogue): Message {
  const content = lines(
    privacy.deleteQuestion,
    small(sentences(privacy.whatStays, privacy.marker, moderation.outlastsDeletion)),
  );
  const safe = button(makeButtonId('privacy'), { label: buttons.cancel });
  return question(content, safe, makeButtonId('erase'), buttons.confirmDelete);
}

/** Exports take turns, since each holds its whole file in memory. */
const exporting = new FairQueue(2);

export function sendExport(request: Request): Handled {
  const inTurn = (): Handled => exporting.runFor(request.actor, () => packAndSend(request));
  return request.worker.withPlace(inTurn, () => notify(request, 'slowDown'));
}

/** The data is packed as it is read, to bound memory, and is unpacked again if Discord takes that. */
async function packAndSend(request: Request): Handled {
  const { interaction, respond, text } = request;
  const packer = createGzip();
  const [packed] = await Promise.all([buffer(packer), pipeline(jsonOf(request), packer)]);
  const message =
    packer.bytesWritten <= uploadLimit(interaction)
      ? exportMessage(text, await promisify(gunzip)(packed), 'json')
      : exportMessage(text, packed, 'json.gz');
  return respond.privately(message);
}

async function* jsonOf({ play, actor, worker }: Request): AsyncGenerator<string | Uint8Array> {
  yield `{"playerId": "${actor.playerId}", "exportedAt": "${new Date(actor.at).toISOString()}"`;
  for (const [name, pages] of Object.entries(exportData(play, actor))) {
    yield `,\n"${name}": [`;
    let written = 0;
    for await (const items of pages) {
      yield worker.run('jsonItems', items, written);
      written += items.length;
    }
    yield '\n]';
  }
  yield '}\n';
}
