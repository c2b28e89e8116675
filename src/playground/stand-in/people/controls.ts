/** What a person can press or fill in. The page shares these types, so nothing is imported. */

export interface Button {
  /** Empty for a link. */
  readonly customId: string;
  readonly label?: string;
  readonly emoji?: string;
  readonly style: number;
  readonly url?: string;
  readonly disabled: boolean;
  readonly row: number;
}

export interface TextInput {
  readonly customId: string;
  readonly label: string;
  readonly description?: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly required: boolean;
  readonly multiline: boolean;
  readonly minLength: number;
  readonly maxLength: number;
}
