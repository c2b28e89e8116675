// Who holds titles: a season's announcement, and the hall of fame.

import type { APIEmbed } from 'discord.js';
import { type Honours, type Podium, TITLES, type Title } from '../../../game/seasons.js';
import type { Picture } from '../../../render/picture.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { holdersSentence, seasonName } from '../../../text/honours.js';
import { type Message, upload } from '../../send/payload.js';
import { dailyButton } from '../shared/buttons.js';
import { ACCENT_COLOUR, dotted, lines, nameOf, small } from '../shared/markdown.js';

const EMOJI: Readonly<Record<Title, string>> = { champion: '👑', risingStar: '🌟' };

/** It has no picture if all that stood on the podium has since been struck off or deleted. */
export function announcementMessage(
  text: Catalogue,
  podium: Podium,
  picture: Picture | null,
): Message {
  const { seasons } = text;
  return {
    content: lines(
      `### 🏆 ${dotted(seasons.headings[podium.span], seasonName(text, podium))}`,
      holderLines(text, podium) || seasons.vacant,
      podium.holders.risingStar.length > 0 && small(seasons.whoRises),
    ),
    buttons: [[dailyButton(text)]],
    file: picture ? upload('podium', picture) : undefined,
  };
}

/** Each title's holders, and the tie-break that decided it, if one did. */
export function holderLines(text: Catalogue, honours: Honours): string {
  return lines(
    ...TITLES.flatMap((title) => {
      const decidedBy = honours.holders[title].at(0)?.decidedBy;
      return [
        holderLine(text, honours, title),
        decidedBy && small(text.seasons.decidedBy[decidedBy]),
      ];
    }),
  );
}

function holderLine(text: Catalogue, { holders }: Honours, title: Title): string | null {
  const sentence = holdersSentence(text, holders[title], (holder) => `**${nameOf(text, holder)}**`);
  return sentence && `${EMOJI[title]} ${sentence}`;
}

export function hallOfFameEmbed(text: Catalogue, all: readonly Honours[]): APIEmbed {
  const fields = all.map((honours) => ({
    name: `${honours.span === 'month' ? '🏆 ' : ''}${seasonName(text, honours)}`,
    value: lines(...TITLES.map((title) => holderLine(text, honours, title))),
  }));
  return {
    fields,
    description: all.length > 0 ? undefined : text.seasons.hall.empty,
    color: ACCENT_COLOUR,
  };
}
