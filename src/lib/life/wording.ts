/** "1 solution", "2 solutions". Digits are not grouped, so that scripts can read them. */
export function counted(count: number | bigint, noun: string): string {
  return `${count} ${noun}${String(count) === '1' ? '' : 's'}`;
}

/** A user's text, cut to a length that suits a message. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** What a terminal obeys, or some reader takes for the end of a line. Tab and line feed are not among them. */
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]/g;

/** With control characters spelled out as `\u001b`, which inside a JSON string means the same. Lines stay lines. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printableLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n');
}
