// The host's switches between runs. A tab's id is new each time, so host.json goes by a server's label.
import { StoredJson } from '@wirebench/engine';
import {
  asArray,
  asObject,
  isStepLimit,
  type JsonObject,
  messageOf,
  ownKeys,
  STEP_LIMITS,
  type Switches,
  switchKey,
  type ToolboxServer,
} from '@wirebench/wire';

const file = new StoredJson('host.json', 1);

export class Remembered {
  /** Why the switches will not be there next time. */
  problem?: string;
  private readonly stored: JsonObject = {};
  private readonly restored = new Set<string>();
  private writing = Promise.resolve();

  constructor() {
    try {
      this.stored = file.read();
    } catch (error) {
      this.problem = `The saved switches were not read. ${messageOf(error)}`;
    }
  }

  get switches(): Switches {
    const { progressive, stepLimit } = this.stored;
    return {
      progressive: progressive === true,
      off: [],
      stepLimit: isStepLimit(stepLimit) ? stepLimit : STEP_LIMITS.usual,
    };
  }

  /** What was switched off of this server, the first time that it has tools: only then is its label settled. */
  restore({ id, label, tools }: ToolboxServer): string[] {
    if (tools.length === 0 || this.restored.has(id)) return [];
    this.restored.add(id);
    const { off, toolsOff } = asObject(asObject(this.stored.servers)[label]);
    return [...(off === true ? [id] : []), ...asArray(toolsOff).map((tool) => switchKey(id, String(tool)))];
  }

  /** With a server, keeps its switches; without, the others. What another Wirebench has kept meanwhile stays. */
  keep({ off, progressive, stepLimit }: Switches, server?: ToolboxServer): Promise<void> {
    function change(stored: JsonObject): void {
      if (!server) return void Object.assign(stored, { progressive, stepLimit });
      const own = { off: off.includes(server.id), toolsOff: [...ownKeys(server.id, new Set(off))] };
      const any = own.off || own.toolsOff.length > 0;
      stored.servers = { ...asObject(stored.servers), [server.label]: any ? own : undefined };
    }
    change(this.stored);
    return (this.writing = this.writing
      .then(() => file.update(change))
      .then(
        () => (this.problem = undefined),
        (error: unknown) => void (this.problem = `The switches hold until Wirebench stops. ${messageOf(error)}`),
      ));
  }
}
