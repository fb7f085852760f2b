import { eachChild, type JsonKind, kindOf, rootSpan, sliceOf, stringOf } from '@wirebench/wire';

/** A place in a schema, read from its text on demand: numbers keep their digits and keys their order. */
export class SchemaNode {
  readonly text: string;
  readonly kind: JsonKind;
  readonly parent: SchemaNode | undefined;
  #children: Map<string, SchemaNode> | undefined;
  #items: SchemaNode[] | undefined;
  #string: string | undefined;

  constructor(text: string, parent?: SchemaNode) {
    this.text = text;
    this.kind = kindOf(text);
    this.parent = parent;
  }

  /** Members by key, or items by index. */
  get children(): Map<string, SchemaNode> {
    this.#children ??= new Map(
      Array.from(eachChild(this.text), (child) => [String(child.key), new SchemaNode(sliceOf(this.text, child), this)]),
    );
    return this.#children;
  }

  get members(): [string, SchemaNode][] {
    return this.kind === 'object' ? [...this.children] : [];
  }

  get items(): readonly SchemaNode[] {
    return (this.#items ??= this.kind === 'array' ? [...this.children.values()] : []);
  }

  get string(): string | undefined {
    return this.kind === 'string' ? (this.#string ??= stringOf(this.text, rootSpan(this.text))) : undefined;
  }

  /** This string, or the strings in this list: `type` takes either. */
  get strings(): string[] {
    return [this, ...this.items].flatMap((node) => node.string ?? []);
  }

  get(key: string): SchemaNode | undefined {
    return this.kind === 'object' ? this.children.get(key) : undefined;
  }
}
