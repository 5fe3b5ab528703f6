/**
 * Reads the SVG that src/art writes, which is a small part of the format. A general converter takes several times as
 * long for each card. Anything outside that part throws, so that a new kind of drawing cannot print wrongly unnoticed.
 */
import { parseXml, XmlElement, XmlText } from '@rgrove/parse-xml';
import type { Box } from '../art/svg.ts';
import type { Font } from '../art/text.ts';
import { covering, matrixOf, outlineOf } from './geometry.ts';
import type { Matrix } from './layout.ts';
import type { Lettering, SetLine } from './lettering.ts';

type Attributes = Readonly<Record<string, string | undefined>>;

export interface Gradient {
  readonly isRadial: boolean;
  readonly attributes: Attributes;
  readonly stops: readonly Attributes[];
}

/** A mark's attributes, with those that it inherits. */
export type Style = Attributes;

export interface Words {
  readonly kind: 'words';
  readonly line: SetLine;
  /** The start of the baseline. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly style: Style;
}

export type Mark =
  | Words
  | { readonly kind: 'shape'; readonly outline: string; readonly style: Style }
  | { readonly kind: 'image'; readonly href: string; readonly box: Box }
  | { readonly kind: 'moved'; readonly matrix: Matrix; readonly marks: readonly Mark[] }
  | { readonly kind: 'clipped'; readonly outline: string; readonly marks: readonly Mark[] }
  | { readonly kind: 'faded'; readonly opacity: number; readonly marks: readonly Mark[] };

export interface Drawing {
  readonly marks: readonly Mark[];
  /** By the `url(#id)` that names each. */
  readonly gradients: ReadonlyMap<string, Gradient>;
  /** One for each `text` element, in order. */
  readonly lines: readonly Words[];
}

const INHERITED =
  /^(fill(-opacity|-rule)?|stroke(-opacity|-width|-linejoin|-linecap|-dasharray)?|font-(family|size|weight|style)|text-anchor|aria-hidden)$/;
const OWN = /^(d|x|y|width|height|id|href|xmlns|viewBox|preserveAspectRatio|transform|opacity|clip-path|data-.*)$/;
const ANCHORS: Readonly<Record<string, number>> = { start: 0, middle: 0.5, end: 1 };

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function inherit(style: Style, { attributes }: XmlElement): Style {
  const own = { ...style };
  for (const name in attributes) {
    if (INHERITED.test(name)) own[name] = attributes[name];
    else if (!OWN.test(name)) throw new Error(`The SVG attribute "${name}" cannot be printed.`);
  }
  return own;
}

function boxOf({ x = '0', y = '0', width, height }: Attributes): Box {
  return { x: Number(x), y: Number(y), width: Number(width), height: Number(height) };
}

function fontOf(style: Style): Font {
  if (style['font-family']?.startsWith('Cinzel')) return 'title';
  return style['font-weight'] === '700' ? 'bold' : style['font-style'] === 'italic' ? 'italic' : 'plain';
}

function wordsOf(element: XmlElement, style: Style, lettering: Lettering): Words {
  const line = lettering.set(
    element.children.flatMap((child) => {
      if (child instanceof XmlElement) return { text: child.text, font: fontOf(inherit(style, child)) };
      return child instanceof XmlText ? { text: child.text, font: fontOf(style) } : [];
    }),
  );
  const size = Number(style['font-size']);
  const { x, y } = boxOf(element.attributes);
  const left = x - line.width * line.squeeze * size * ANCHORS[style['text-anchor'] ?? 'start'];
  return { kind: 'words', line, x: left, y, size, style };
}

export function readDrawing(svg: string, lettering: Lettering): Drawing {
  const gradients = new Map<string, Gradient>();
  const defined = new Map<string, XmlElement>();
  const lines: Words[] = [];

  function define(element: XmlElement): void {
    const { name, attributes } = element;
    defined.set(attributes.id, element);
    if (!name.endsWith('Gradient')) return;
    const stops = childrenOf(element).map((stop) => stop.attributes);
    gradients.set(`url(#${attributes.id})`, { isRadial: name === 'radialGradient', attributes, stops });
  }

  function named(reference: string): XmlElement {
    return defined.get(reference.replace(/^(url\()?#|\)$/g, '')) as XmlElement;
  }

  function inside(element: XmlElement, style: Style): Mark[] {
    const { name, attributes } = element;
    const children = (): Mark[] => childrenOf(element).flatMap((child) => read(child, style));
    switch (name) {
      case 'g':
        return children();
      case 'path':
        return [{ kind: 'shape', outline: attributes.d, style }];
      case 'defs':
        childrenOf(element).forEach(define);
        return [];
      case 'use': {
        const { x, y } = boxOf(attributes);
        return [{ kind: 'moved', matrix: [1, 0, 0, 1, x, y], marks: read(named(attributes.href), style) }];
      }
      case 'text':
        lines.push(wordsOf(element, style, lettering));
        return lines.slice(-1);
      case 'image':
        return [{ kind: 'image', href: attributes.href, box: boxOf(attributes) }];
      case 'svg': {
        if (element.isRootNode) return children();
        const [x, y, width, height] = attributes.viewBox.split(' ').map(Number);
        const box = boxOf(attributes);
        const moved: Mark = { kind: 'moved', matrix: covering({ x, y, width, height }, box), marks: children() };
        return [{ kind: 'clipped', outline: outlineOf(box), marks: [moved] }];
      }
      default:
        throw new Error(`The SVG element "${name}" cannot be printed.`);
    }
  }

  function read(element: XmlElement, inherited: Style): Mark[] {
    const { opacity, transform, 'clip-path': clip } = element.attributes;
    let marks = inside(element, inherit(inherited, element));
    if (opacity) marks = [{ kind: 'faded', opacity: Number(opacity), marks }];
    if (clip) marks = [{ kind: 'clipped', outline: childrenOf(named(clip))[0].attributes.d, marks }];
    if (transform) marks = [{ kind: 'moved', matrix: matrixOf(transform), marks }];
    return marks;
  }

  return { marks: read(parseXml(svg).root as XmlElement, {}), gradients, lines };
}
