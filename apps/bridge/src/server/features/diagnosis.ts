import { Refusal } from '@wirebench/engine';
import { type DiagnosisCommands, isNumber, isString, maybeText } from '@wirebench/wire';
import type { Workbench } from '../workbench.ts';
import type { Handlers, Inputs } from './feature.ts';

export const DIAGNOSIS_INPUTS: Inputs<DiagnosisCommands> = {
  remedy: { server: isString, index: isNumber, value: maybeText },
};

export const diagnosisHandlers = (workbench: Workbench): Handlers<DiagnosisCommands> => ({
  async remedy({ server, index, value = '' }) {
    const { client, spec, editLoop } = workbench.get(server);
    const cure = client.cures[index];
    if (!cure?.change) throw new Refusal('That fix no longer applies.');
    const changed = cure.change(spec, value);
    const watching = editLoop.state;
    // The old process may hold what the new one needs.
    if (!cure.beside) await client.close();
    const id = workbench.add(changed);
    if (!cure.beside) await workbench.remove(server);
    await workbench.get(id).editLoop.inherit(watching);
    return id;
  },
});
