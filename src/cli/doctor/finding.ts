/** One line of the doctor's report. */
export interface Finding {
  readonly subject: string;
  readonly isWell: boolean;
  /** For a problem, it includes the fix. */
  readonly detail: string;
}

export const well = (subject: string, detail: string): Finding => ({
  subject,
  isWell: true,
  detail,
});
export const ill = (subject: string, detail: string): Finding => ({
  subject,
  isWell: false,
  detail,
});
