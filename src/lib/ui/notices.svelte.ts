/** Short messages in the corner of the page. An error stays until it is dismissed or replaced; a remark fades. */
import { messageOf } from '../life/errors';

const REMARK_MS = 4000;
const MS_PER_CHARACTER = 60;

interface RemarkOptions {
  /** It does not fade. */
  stays?: boolean;
  /** It is about Lifesmith itself, so it outlasts the opening of other work. */
  general?: boolean;
  action?: { label: string; run(): unknown };
}

export interface Notice extends RemarkOptions {
  kind: 'error' | 'remark';
  text: string;
}

/** The core words its messages for the middle of a line. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? '' : '.');
}

class Notices {
  shown = $state.raw<Notice[]>([]);

  remark(text: string, options: RemarkOptions = {}): Notice {
    const notice: Notice = { kind: 'remark', text: sentence(text), ...options };
    this.shown = [...this.shown.filter((other) => other.text !== notice.text), notice];
    if (!options.stays) setTimeout(() => this.dismiss(notice), REMARK_MS + MS_PER_CHARACTER * text.length);
    return notice;
  }

  /** `subject` is what the error is about, such as the name of a file. */
  error(error: unknown, subject?: string): void {
    const text = sentence(subject ? `Cannot open ${subject}: ${messageOf(error)}` : messageOf(error));
    this.shown = [...this.shown.filter(({ kind }) => kind !== 'error'), { kind: 'error', text }];
  }

  /** Drops what was said about the thing opened before, unless it offers an action. */
  clear(): void {
    this.shown = this.shown.filter((notice) => notice.action || notice.general);
  }

  dismiss(notice: Notice): void {
    this.shown = this.shown.filter((other) => other !== notice);
  }
}

export const notices = new Notices();

/** Runs an action of the user's, and shows whatever it throws. Resolves to its result, or else to undefined. */
export async function attempt<Result>(action: () => Result, subject?: string): Promise<Awaited<Result> | undefined> {
  try {
    return await action();
  } catch (error) {
    notices.error(error, subject);
    return undefined;
  }
}
