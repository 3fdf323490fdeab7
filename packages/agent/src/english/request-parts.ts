import { actionOf, FILE_NAME, QUOTED } from './terms.ts';

const JOINT = /[,;.]? (?:and then|and|then|after that),? |[,;.] /gi;
const BARE_ORDER = /^\w+ (?:_ (?:to|in|into) )?\/$/;
/** A longer request is likely to hold pasted text, whose sentences are not orders. */
const MAX_CHARACTERS = 500;

/** The orders in a request such as "Copy a to b, then delete c", in turn. Any other request is one part. */
export function partsOf(request: string): string[] {
  if (request.length > MAX_CHARACTERS || request.includes('\n') || !actionOf(request)) return [request];
  const unquoted = request.replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  // What follows a colon is the user's text, as a quotation is.
  const [orders = ''] = unquoted.split(': ');
  const parts: string[] = [];
  let start = 0;
  let impliedVerb = '';
  for (const { index, 0: joint } of orders.matchAll(JOINT)) {
    const part = impliedVerb + request.slice(start, index);
    const rest = request.slice(index + joint.length);
    // "Delete a.txt and b.txt" is two orders with one verb. "Delete all but a.txt and b.txt" is not.
    const isBare = BARE_ORDER.test(part.replace(FILE_NAME, '/').replace(QUOTED, '_'));
    const sharesVerb = joint.includes('and') && isBare && startsWithThing(rest);
    if (!actionOf(rest) && !sharesVerb) continue;
    parts.push(part);
    impliedVerb = sharesVerb ? `${actionOf(part)} ` : '';
    start = index + joint.length;
  }
  return [...parts, impliedVerb + request.slice(start)];
}

function startsWithThing(text: string): boolean {
  return text.search(FILE_NAME) === 0 || text.search(QUOTED) === 0;
}
