import {
  dailyButton,
  modeButtons,
  newMazeButton,
  puzzleButton,
} from '../src/discord/features/shared/buttons.js';
import { slashCommand } from '../src/discord/receive/options.js';
import type { SlashCommand } from '../src/discord/receive/request.js';
import type { Message } from '../src/discord/send/payload.js';
import { CLASSIC } from '../src/maze/puzzle.js';
import type { Catalogue } from '../src/text/catalogue.js';

export const help: SlashCommand = {
  definition: slashCommand('help', (say) => say.help.about),

  run: ({ respond, text }) => respond.privately(helpMessage(text)),
};

function helpMessage(text: Catalogue): Message {
  return {
    content: text.help,
    buttons: [
      [puzzleButton(text), dailyButton(text), newMazeButton(text)],
      modeButtons(text, CLASSIC.mode),
    ],
  };
}
