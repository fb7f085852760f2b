// A hand-written JSON file, read and changed by its syntax tree. Values are JSON text, so that digits stay.
import { childrenOf, compactJson, kindOf, sliceOf } from '@wirebench/wire';
import { createScanner, type Node } from 'jsonc-parser/lib/esm/main.js';
import { Refusal } from '../refusal.ts';
import { jsonTree } from '../servers/config-text.ts';

export type { Node };

const COLUMNS = 100;

/** The name and the value of each of an object's members. */
export const membersOf = (node: Node | undefined): { name: string; member: Node; value: Node }[] =>
  (node?.type === 'object' ? (node.children ?? []) : []).flatMap((member) => {
    const [key, value] = member.children ?? [];
    return value ? [{ name: String(key?.value), member, value }] : [];
  });

export const memberOf = (node: Node | undefined, name: string): Node | undefined =>
  membersOf(node).findLast((each) => each.name === name)?.value;

const endOf = ({ offset, length }: Node) => offset + length;

/** JSON as a person would lay it out: on one line where that fits after `lead` characters, else a line for each part. */
function layOut(json: string, lead: number, margin: string, unit: string): string {
  const children = childrenOf(json);
  if (children.length === 0) return compactJson(json);
  const keyed = kindOf(json) === 'object';
  const inner = margin + unit;
  const lines = children.map((child) => {
    const label = keyed ? `${json.slice(child.from, child.start).trimEnd().slice(0, -1).trimEnd()}: ` : '';
    return label + layOut(sliceOf(json, child), inner.length + label.length, inner, unit);
  });
  const line = keyed ? `{ ${lines.join(', ')} }` : `[${lines.join(', ')}]`;
  if (lead + line.length < COLUMNS && !line.includes('\n')) return line;
  return `${keyed ? '{' : '['}\n${inner}${lines.join(`,\n${inner}`)}\n${margin}${keyed ? '}' : ']'}`;
}

export class JsoncSource {
  readonly root: Node | undefined;
  private readonly edits: { from: number; to: number; text: string }[] = [];
  private readonly unit: string;
  private readonly newline: string;

  /** Throws a `Refusal` that names the line of a syntax error. */
  constructor(
    readonly text: string,
    readonly label: string,
  ) {
    this.root = jsonTree(text, label);
    this.unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    this.newline = /\r\n?/.exec(text)?.[0] ?? '\n';
  }

  placeOf({ offset }: Node): string {
    return `${this.label}, line ${this.text.slice(0, offset).split(/\r\n?|\n/).length}`;
  }

  mistake(node: Node, what: string): Refusal {
    return new Refusal(`${this.placeOf(node)}: ${what}`);
  }

  /** A value as strict JSON: no comments and no trailing commas, and every token as written. */
  json(node: Node): string {
    const parts = (joint: string) => (node.children ?? []).map((child) => this.json(child)).join(joint);
    if (node.type === 'object') return `{${parts(',')}}`;
    if (node.type === 'array') return `[${parts(',')}]`;
    return node.type === 'property' ? parts(':') : this.text.slice(node.offset, endOf(node));
  }

  /** A value as written, comments included, without the margin of its first line. */
  written(node: Node): string {
    const margin = this.marginAt(node.offset);
    return this.text
      .slice(node.offset, endOf(node))
      .split(/\r\n?|\n/)
      .map((line) => (line.startsWith(margin) ? line.slice(margin.length) : line))
      .join('\n');
  }

  /** The reverse of `written`. */
  rewrite(node: Node, written: string): void {
    this.edit(node.offset, endOf(node), written.replace(/\r\n?|\n/g, `\n${this.marginAt(node.offset)}`));
  }

  replace(node: Node, json: string): void {
    const lead = node.offset - this.lineStart(node.offset);
    this.edit(node.offset, endOf(node), layOut(json, lead, this.marginAt(node.offset), this.unit));
  }

  /** Removes some of a container's members or items, and adds others at its end. Comments between them stay. */
  change(container: Node, removed: ReadonlySet<Node>, added: [name: string | undefined, json: string][]): void {
    if (removed.size === 0 && added.length === 0) return;
    const children = container.children ?? [];
    const last = children.findLast((child) => !removed.has(child));
    for (const child of children) {
      const comma = this.commaAfter(child);
      if (removed.has(child)) this.remove(child);
      if (comma !== undefined && (removed.has(child) || (child === last && added.length === 0)))
        this.edit(comma, comma + 1, '');
      else if (comma === undefined && child === last && added.length > 0) this.edit(endOf(child), endOf(child), ',');
    }
    if (added.length > 0) this.append(container, added);
  }

  /** The text with every change so far. */
  changed(): string {
    let [out, done] = ['', 0];
    for (const { from, to, text } of this.edits.toSorted((one, other) => one.from - other.from || one.to - other.to)) {
      out += this.text.slice(done, from) + text.replaceAll('\n', this.newline);
      done = Math.max(done, to);
    }
    return out + this.text.slice(done);
  }

  private remove(child: Node): void {
    const start = this.lineStart(child.offset);
    const alone =
      this.text.slice(start, child.offset).trim() === '' &&
      /^[ \t]*,?[ \t]*[\r\n]/.test(this.text.slice(endOf(child), endOf(child) + COLUMNS));
    const lineBreak = this.text.startsWith('\r\n', start - 2) ? 2 : 1;
    this.edit(alone ? start - lineBreak : child.offset, endOf(child), '');
  }

  private append(container: Node, added: [name: string | undefined, json: string][]): void {
    const outer = this.marginAt(container.offset);
    const inner = outer + this.unit;
    const lines = added.map(([name, json]) => {
      const label = name === undefined ? '' : `${JSON.stringify(name)}: `;
      return inner + label + layOut(json, inner.length + label.length, inner, this.unit);
    });
    const close = endOf(container) - 1;
    const at = container.offset + this.text.slice(container.offset, close).trimEnd().length;
    this.edit(at, close, `\n${lines.join(',\n')}\n${outer}`);
  }

  private commaAfter(child: Node): number | undefined {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(endOf(child));
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
  }

  private lineStart(offset: number): number {
    return this.text.lastIndexOf(this.newline.slice(-1), offset) + 1;
  }

  private marginAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.lineStart(offset), offset))?.[0] ?? '';
  }

  private edit(from: number, to: number, text: string): void {
    this.edits.push({ from, to, text });
  }
}
