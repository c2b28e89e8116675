// Time zones as people type them.

import { FixedOffsetZone, IANAZone } from 'luxon';

/** Node lists these under names that their cities have given up. */
const RENAMED: Readonly<Record<string, string>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

/** Whoever says EST in July means the clocks of New York, so each is a place and not an offset. */
const ABBREVIATIONS: Readonly<Record<string, string>> = {
  UTC: 'gmt z',
  'America/New_York': 'et est edt eastern',
  'America/Chicago': 'ct cst cdt central',
  'America/Denver': 'mt mst mdt mountain',
  'America/Phoenix': 'mst',
  'America/Los_Angeles': 'pt pst pdt pacific',
  'America/Anchorage': 'akst akdt',
  'America/Halifax': 'ast adt',
  'America/Sao_Paulo': 'brt',
  'Pacific/Honolulu': 'hst',
  'Europe/London': 'bst',
  'Europe/Lisbon': 'wet west',
  'Europe/Berlin': 'cet cest',
  'Europe/Athens': 'eet eest',
  'Europe/Moscow': 'msk',
  'Africa/Johannesburg': 'sast',
  'Asia/Kolkata': 'ist',
  'Europe/Dublin': 'ist',
  'Asia/Jerusalem': 'ist',
  'Asia/Shanghai': 'cst',
  'Asia/Singapore': 'sgt',
  'Asia/Hong_Kong': 'hkt',
  'Asia/Tokyo': 'jst',
  'Asia/Seoul': 'kst',
  'Australia/Perth': 'awst',
  'Australia/Adelaide': 'acst acdt',
  'Australia/Sydney': 'aest aedt',
  'Australia/Brisbane': 'aest',
  'Pacific/Auckland': 'nzst nzdt',
};

const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone)];
const OFFSET = /^(?:utc|gmt)_?([+-])_?(0?\d|1[0-4])(?:[:.]?(00|30|45))?$/;

function plain(name: string): string {
  const unaccented = name.normalize('NFD').replace(/\p{M}/gu, '');
  return unaccented.trim().toLowerCase().replaceAll(' ', '_').replace('−', '-');
}

/** Every zone that the text names: by its name in any case, its city, its letters or its offset. */
export function timeZonesNamed(text: string): string[] {
  const wanted = plain(text);
  const [, sign, hours, minutes = 0] = OFFSET.exec(wanted) ?? [];
  if (sign) return [FixedOffsetZone.instance(Number(`${sign}1`) * (+hours * 60 + +minutes)).name];

  const lettered = Object.keys(ABBREVIATIONS).filter((zone) =>
    ABBREVIATIONS[zone].split(' ').includes(wanted),
  );
  const listed = ZONES.filter((zone) => `/${plain(zone)}`.endsWith(`/${wanted}`));
  if (lettered.length + listed.length > 0) return [...new Set([...lettered, ...listed])];
  // Another name for a listed zone, such as US/Eastern.
  if (!wanted.includes('/') || !IANAZone.isValidZone(wanted)) return [];
  const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: wanted }).resolvedOptions();
  return [RENAMED[timeZone] ?? timeZone];
}

export function suggestTimeZones(text: string): string[] {
  const wanted = plain(text);
  const partial = ZONES.filter((zone) => plain(zone).includes(wanted));
  return [...new Set([...timeZonesNamed(text), ...partial])];
}
