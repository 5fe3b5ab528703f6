import { mix } from '../color.ts';
import type { CardFace, FaceStat } from '../face.ts';
import { type Box, type Canvas, inset, path, placed, rounded } from '../svg.ts';
import { numberIn, textIn, textWidth } from '../text.ts';
import { DARK } from './frames.ts';
import { statIcon } from './stat-icons.ts';

const BETTER = '#7dff9b';
const WORSE = '#ff8f85';
const EXACT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 12, useGrouping: 'min2' });
const SHORT = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3, notation: 'compact' });

/** In full, or as `1.41B` if that would take more than `room` characters. */
export function numeral(value: number, room: number): string {
  if (Math.abs(value) >= 1e15) return Number(value.toPrecision(3)).toExponential().replace('+', '');
  const exact = EXACT.format(value);
  return exact.length > room ? SHORT.format(value) : exact;
}

export function numberColor({ value, printed, lowerIsBetter }: FaceStat): string {
  if (value === printed) return '#ffffff';
  return value > printed !== lowerIsBetter ? BETTER : WORSE;
}

/** Points the way that the number has moved; nothing if it has not. */
export function changeArrow(stat: FaceStat, x: number, y: number, size: number): string {
  if (stat.value === stat.printed) return '';
  const arrow = path('M0-10 9 1H4v9h-8V1h-5z', numberColor(stat), DARK, 2);
  return placed(x, y, size / 20, arrow, stat.value > stat.printed ? 0 : 180);
}

export function drawIcon(body: string, color: string, x: number, y: number, size: number): string {
  return placed(x - size / 2, y - size / 2, size / 512, body.replaceAll('currentColor', color));
}

/** What was gained is added in a bright colour; what was lost is left as an empty outline. */
function bar(c: Canvas, stat: FaceStat, box: Box, color: string): string {
  const full = Math.max(stat.max, stat.value, stat.printed);
  const upTo = (value: number): string =>
    value > 0 ? rounded({ ...box, width: Math.max(3, (box.width * value) / full) }, 3) : '';
  const tint = numberColor(stat);
  const change =
    stat.value > stat.printed
      ? path(upTo(stat.value), mix(tint, '#ffffff', 0.45))
      : path(upTo(stat.printed), `${tint}30`, tint);
  return (
    path(rounded(box, 3), '#05030a', '#ffffff28') +
    (stat.value === stat.printed ? '' : change) +
    path(
      upTo(Math.min(stat.value, stat.printed)),
      c.linear([mix(color, '#ffffff', 0.35), color, mix(color, DARK, 0.4)]),
      DARK,
      0.8,
    )
  );
}

function cell(c: Canvas, face: CardFace, at: number, box: Box): string {
  const stat = face.stats[at];
  const { body, color } = statIcon(stat.id, at);
  const { x, y, width, height } = box;
  const compact = face.layout === 'compact';
  const lit = face.highlighted?.includes(stat.id);
  const unit = Math.min(height, width / 3);
  const middle = y + height / 2;
  const left = x + unit * 1.05;
  const arrowWidth = stat.value === stat.printed ? 0 : unit * (compact ? 0.42 : 0.55);
  const wide = width > 200;
  const written = ({ value }: FaceStat): string => numeral(value, compact ? 6 : wide ? 17 : 9);
  // In a single column, every row leaves room for the longest number, so that the bars line up.
  const longest = Math.max(1.3, ...(wide ? face.stats : [stat]).map((each) => textWidth(written(each), 'bold')));
  const room = compact
    ? width * 0.945 - unit * 1.05 - arrowWidth
    : Math.min((longest + 0.05) * unit * 0.84, width * 0.4);
  const number: Box = { x: x + width - unit * 0.18 - room, y: y - height * 0.1, width: room, height: height * 1.2 };
  const text = written(stat);
  const size = unit * (compact ? 1.02 : 0.84);
  const slack = Math.max(0, room - textWidth(text, 'bold') * size);
  // With no name between them, a number stays beside its own icon.
  const digits = compact ? { ...number, x: left, width: room - slack + 2 } : number;
  const arrowX = compact ? left + digits.width + arrowWidth / 2 + 1 : number.x + slack - arrowWidth / 2 - 1;
  const plain =
    path(
      rounded(inset(box, compact ? 2.5 : 1, height / 24), unit / 4),
      lit ? mix(color, DARK, 0.66) : compact ? mix(color, DARK, 0.85) : '#08051088',
      lit ? '#fff3c4' : '#ffffff14',
      lit ? unit / 11 : 1,
    ) +
    drawIcon(body, color, x + unit * 0.55, middle, unit * 0.7) +
    changeArrow(stat, arrowX, middle, unit * 0.5) +
    numberIn(text, digits, { font: 'bold', size, fill: numberColor(stat), anchor: 'end' });
  if (compact) return plain;

  const name = stat.lowerIsBetter ? `${stat.name} (low wins)` : stat.name;
  const style = { font: 'bold', size: unit * 0.6, fill: '#f1eaff', anchor: 'start' } as const;
  const beside = wide && face.stats.every((other) => !other.lowerIsBetter && textWidth(other.name, 'bold') < 6.2);
  const span = number.x - left - (wide ? unit * 0.65 : arrowWidth * 0.8 + unit / 12);
  const nameWidth = style.size * 6.3;
  const [label, gauge]: Box[] = beside
    ? [
        { x: left, y, width: nameWidth, height },
        { x: left + nameWidth, y: middle - unit * 0.18, width: span - nameWidth, height: unit * 0.36 },
      ]
    : [
        { x: left, y: y + height * 0.06, width: span, height: height * 0.62 },
        { x: left, y: y + height * 0.7, width: span, height: height * 0.17 },
      ];
  return plain + textIn(name, label, style) + bar(c, stat, gauge, color);
}

function gridOf({ stats, layout }: CardFace): { columns: number; rows: number } {
  const fewest = layout === 'compact' ? (stats.length > 2 ? 2 : 1) : stats.length > 6 ? 2 : 1;
  const columns = Math.max(fewest, Math.ceil(Math.sqrt(stats.length / (layout === 'compact' ? 2 : 5)) - 0.2));
  return { columns, rows: Math.ceil(stats.length / columns) };
}

/** The height that the table would like. */
export function tableHeight(face: CardFace): number {
  const { rows } = gridOf(face);
  return rows * (face.layout === 'compact' ? 51 : rows < 4 ? 34 : 28);
}

export function statTable(c: Canvas, face: CardFace, box: Box): string {
  const { columns, rows } = gridOf(face);
  const width = box.width / columns;
  const height = box.height / rows;

  const cells = face.stats.map((_, at) => {
    const line = Math.floor(at / columns);
    const spare = face.layout === 'compact' ? Math.max(0, (line + 1) * columns - face.stats.length) : 0;
    const place = { x: box.x + ((at % columns) + spare / 2) * width, y: box.y + line * height, width, height };
    return cell(c, face, at, place);
  });
  return cells.join('');
}
