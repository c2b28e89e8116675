import type { Choice, CommandView, OptionView } from '../../protocol.js';
import { say } from '../language.js';
import { type Argument, bare, type CommandLine, readLine, typedForm } from './command-line.js';

export interface Suggestion {
  readonly label: string;
  readonly detail: string;
  /** What the line becomes when this is picked. */
  readonly line: string;
  /** The option to open the file picker for. */
  readonly fileFor?: string;
}

export interface Menu {
  readonly heading: string;
  readonly suggestions: readonly Suggestion[];
  /** The line cannot be sent as it is, so Enter picks the first suggestion. */
  readonly mustPick: boolean;
}

export type Autocomplete = (
  command: string,
  option: string,
  text: string,
) => Promise<readonly Choice[]>;

const MOST_NUMBERS_LISTED = 10;

/** What could come next at the end of the line. */
export async function menuFor(
  line: string,
  commands: readonly CommandView[],
  autocomplete: Autocomplete,
): Promise<Menu | undefined> {
  if (!line.startsWith('/')) return undefined;
  const read = readLine(line, commands);
  if (!read || line.length === read.command.name.length + 1)
    return commandMenu(line, commands, !read);

  const last = read.given.at(-1);
  const word = line.slice(line.lastIndexOf(' ') + 1);
  const options = optionMenu(line, word, read);
  const isBetweenOptions = !last || (last.text !== '' && last.text !== word);
  if (!last || (isBetweenOptions && options.suggestions.length > 0)) return options;

  const { option, text } = last;
  const choices = option.autocomplete
    ? await autocomplete(read.command.name, option.name, text)
    : choicesOf(option).filter(({ name, value }) => bare(`${name} ${value}`).includes(bare(text)));
  return valueMenu(line, last, choices);
}

function commandMenu(line: string, commands: readonly CommandView[], mustPick: boolean): Menu {
  const typed = line.slice(1).toLowerCase();
  const suggestions = commands
    .filter(({ name }) => name.startsWith(typed))
    .map(({ name, description }) => ({
      label: `/${name}`,
      detail: description,
      line: `/${name} `,
    }));
  return {
    heading: suggestions.length > 0 ? say().commands : say().noSuchCommand,
    suggestions,
    mustPick,
  };
}

function optionMenu(line: string, word: string, { command, given }: CommandLine): Menu {
  const before = line.slice(0, line.length - word.length);
  const suggestions = command.options
    .filter((it) => it.name.startsWith(word) && !given.some(({ option }) => option === it))
    .map(({ name, description, required, kind }) => ({
      label: name,
      detail: required ? `${say().required} ${description}` : description,
      line: `${before}${name}:`,
      fileFor: kind === 'file' ? name : undefined,
    }));
  const isMissing = (it: OptionView): boolean => !given.some(({ option }) => option === it);
  const mustPick = command.options.some((it) => it.required && isMissing(it));
  const heading = mustPick || suggestions.length === 0 ? command.description : say().addOption;
  return { heading, suggestions, mustPick };
}

function valueMenu(
  line: string,
  { option, start, text }: Argument,
  choices: readonly Choice[],
): Menu {
  const { name, description, kind, min, max } = option;
  const before = line.slice(0, start);
  const range = !option.choices && min !== undefined && max !== undefined ? ` (${min}–${max})` : '';
  const suggestions: Suggestion[] =
    kind === 'file'
      ? [{ label: say().chooseFile, detail: '', line: before, fileFor: name }]
      : choices.map((it) => ({ label: it.name, detail: '', line: `${before}${typedForm(it)} ` }));
  return { heading: `${name}: ${description}${range}`, suggestions, mustPick: text === '' };
}

function choicesOf({ choices, min = -Infinity, max = Infinity }: OptionView): readonly Choice[] {
  if (choices) return choices;
  const length = max - min < MOST_NUMBERS_LISTED ? max - min + 1 : 0;
  return Array.from({ length }, (_, index) => ({ name: String(min + index), value: min + index }));
}
