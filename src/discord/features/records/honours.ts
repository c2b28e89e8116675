// Who holds titles: a season's announcement, and the hall of fame.

import type { APIEmbed } from 'discord.js';
import type { Player } from '../../../game/runs/run.js';
import { type Honours, type Podium, TITLES, type Title } from '../../../game/seasons.js';
import type { Picture } from '../../../render/picture.js';
import type { Catalogue } from '../../../text/catalogue.js';
import { holderNames, seasonName, tellTitle } from '../../../text/honours.js';
import { type Message, upload } from '../../send/payload.js';
import { dailyButton } from '../shared/buttons.js';
import { ACCENT_COLOUR, dotted, lines, nameOf, small } from '../shared/markdown.js';

const EMOJI: Readonly<Record<Title, string>> = { champion: '👑', risingStar: '🌟' };
/** With more names to a title, a page of the longest would pass Discord's 6,000 characters. */
const MOST_IN_HALL = 2;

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
export function holderLines(text: Catalogue, { holders }: Honours): string {
  return lines(
    ...TITLES.flatMap((title) => {
      const [holds, tieBreak] = tellTitle(text, holders[title], boldName(text));
      return [holds && `${EMOJI[title]} ${holds}`, small(tieBreak)];
    }),
  );
}

export function hallOfFameEmbed(text: Catalogue, all: readonly Honours[]): APIEmbed {
  const fields = all.map((honours) => ({
    name: `${honours.span === 'month' ? '🏆 ' : ''}${seasonName(text, honours)}`,
    value: lines(
      ...TITLES.map((title) => {
        const holders = honours.holders[title];
        if (holders.length === 0) return null;
        const names = holderNames(text, holders, boldName(text), MOST_IN_HALL);
        return dotted(`${EMOJI[title]} ${names}`, text.races.points(holders[0].points));
      }),
    ),
  }));
  return {
    fields,
    description: all.length > 0 ? undefined : text.seasons.hall.empty,
    color: ACCENT_COLOUR,
  };
}

function boldName(text: Catalogue): (player: Player) => string {
  return (player) => `**${nameOf(text, player)}**`;
}
