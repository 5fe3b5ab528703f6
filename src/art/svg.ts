/** Makes any text safe between tags or inside quotes. Characters that XML forbids are dropped. */
export function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '').replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
