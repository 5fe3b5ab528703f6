import { escapeXml } from '../art/svg.ts';

/** Markup that is safe to put in a page as it is. */
export class Html {
  constructor(readonly markup: string) {}
}

/** `false` and `undefined` leave nothing. */
export type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (content instanceof Html) return content.markup;
  if (typeof content === 'number') return String(Math.round(content * 100) / 100);
  return typeof content === 'string' ? escapeXml(content.replace(/[\t\r\n]+/g, ' ')) : content.map(markupOf).join('');
}

/** A template tag that escapes every text put into it. */
export function html(parts: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return new Html(parts.map((part, at) => part.replace(/\n\s*/g, '\n') + markupOf(contents[at])).join(''));
}
