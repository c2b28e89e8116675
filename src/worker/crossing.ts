// Functions cannot cross between threads, so a catalogue among a job's arguments goes by its code.

import { catalogueFor, LANGUAGES } from '../text/languages.js';

export type Packed = { readonly language: string } | { readonly value: unknown };

export function pack(args: readonly unknown[]): Packed[] {
  return args.map((value) => {
    const text = LANGUAGES.find((each) => each === value);
    return text ? { language: text.language.code } : { value };
  });
}

export function unpack(args: readonly Packed[]): unknown[] {
  return args.map((arg) => ('language' in arg ? catalogueFor(arg.language) : arg.value));
}
