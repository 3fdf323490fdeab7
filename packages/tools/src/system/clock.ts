import { Refusal } from '@mcpkit/schema';

// Constructing a format costs far more than using it.
let cached: { timezone: string | undefined; format: Intl.DateTimeFormat } | undefined;

function createFormat(timezone: string | undefined): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', {
      timeZone: timezone,
      ...{ weekday: 'long', year: 'numeric', month: '2-digit', day: '2-digit' },
      ...{ hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' },
      timeZoneName: 'longOffset',
    });
  } catch {
    throw new Refusal(
      `unknown timezone ${JSON.stringify(timezone)}; pass an IANA name such as Europe/Paris or UTC`,
    );
  }
}

/** Formats `date` in ISO 8601 with its offset, then the weekday and zone. `timezone` defaults to the system's. */
export function describeTime(date: Date, timezone?: string): string {
  if (!cached || cached.timezone !== timezone) cached = { timezone, format: createFormat(timezone) };
  const parts = cached.format.formatToParts(date).map(({ type, value }) => [type, value] as const);
  const { year, month, day, hour, minute, second, weekday, timeZoneName } = Object.fromEntries(parts);
  const offset = timeZoneName?.replace('GMT', '') || '+00:00';
  const zone = timezone ?? cached.format.resolvedOptions().timeZone ?? 'UTC';
  return `${year}-${month}-${day}T${hour}:${minute}:${second}${offset} (${weekday}, ${zone})`;
}
