/** Reads typed commands such as `/maze level:2 seed:two words`. */
import type { Choice, CommandView, OptionView } from '../../protocol.js';
import { say } from '../language.js';

export interface Argument {
  readonly option: OptionView;
  readonly text: string;
  /** Where its text starts in the line. */
  readonly start: number;
}

export interface CommandLine {
  readonly command: CommandView;
  readonly given: readonly Argument[];
  /** Text before the first option that no option claims. */
  readonly stray: string;
}

/** A line that cannot be sent, with the reason as its message. */
export class Unsendable extends Error {}

export function readLine(line: string, commands: readonly CommandView[]): CommandLine | undefined {
  const command = commands.find(({ name }) => `${line.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return undefined;
  const afterName = command.name.length + 1;
  const labels = [...line.matchAll(/(?<=\s)([^\s:]+):/g)].flatMap(
    ({ 0: label, 1: name, index }) => {
      const option = command.options.find((it) => it.name === name.toLowerCase());
      return option ? [{ option, index, start: index + label.length }] : [];
    },
  );
  const given = labels.map(({ option, start }, at) => {
    return { option, start, text: line.slice(start, labels.at(at + 1)?.index).trim() };
  });

  // As in Discord, what follows the name goes to the first required option.
  const stray = line.slice(afterName, labels.at(0)?.index).trim();
  const first = command.options.at(0);
  if (stray && first?.required && !given.some(({ option }) => option === first)) {
    return {
      command,
      given: [{ option: first, text: stray, start: afterName + 1 }, ...given],
      stray: '',
    };
  }
  return { command, given, stray };
}

/** The line, if it is whole enough to send. Ranges and required options are the server's to check. */
export function readWholeLine(line: string, commands: readonly CommandView[]): CommandLine {
  const read = readLine(line, commands);
  if (!read) throw new Unsendable(say().unknownCommand(line.split(' ')[0]));
  const { command, given, stray } = read;
  if (stray) {
    const names = command.options.map(({ name }) => `${name}:`).join(' ');
    const problem = say().noOption(stray, `/${command.name}`);
    throw new Unsendable(names ? `${problem} ${say().takes(names)}` : problem);
  }
  for (const [index, { option, text }] of given.entries()) {
    if (text === '') throw new Unsendable(say().needsValue(option.name));
    if (given.findIndex((it) => it.option === option) < index) {
      throw new Unsendable(say().givenTwice(option.name));
    }
  }
  return read;
}

/** A choice may be typed by its value or by its name, with or without a leading @ or #. */
export function plainValue({ option, text }: Argument): Choice['value'] {
  if (!option.choices) {
    const number = Number(text);
    return option.kind === 'number' && Number.isFinite(number) ? number : text;
  }
  const choice = option.choices.find(({ name, value }) =>
    [name, String(value)].some((form) => bare(form) === bare(text)),
  );
  if (choice) return choice.value;
  const forms = option.choices.map(typedForm).join(', ');
  throw new Unsendable(say().oneOf(option.name, forms));
}

/** How a choice is written in a line: a user, a role or a channel by name, and any other by value. */
export function typedForm({ name, value }: Choice): string {
  return /^[@#]/.test(name) ? name : String(value);
}

export function bare(text: string): string {
  return text.replace(/^[@#]/, '').toLowerCase();
}
