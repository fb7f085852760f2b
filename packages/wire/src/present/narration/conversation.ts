// A sentence for each step of a conversation. None of them is JSON-RPC, and each says who is in control.
import type { EventOf } from '../../events.ts';
import { isAppOffer } from '../../host/conversation.ts';
import type { Said } from '../../host/steps.ts';
import { jsonProblem } from '../../json/values.ts';
import { countOf } from '../../units.ts';
import { named, quoted, saying, type Telling, tell, withArguments } from './phrases.ts';

const modelOf = (model: string | undefined) =>
  model === undefined ? 'model, played by the person,' : `model (${named(model)})`;

export function tellHostStep({ step, name, model, text }: EventOf<'host'>, server: string): Telling {
  const what = named(name, 'it');
  const args =
    jsonProblem(text) === undefined
      ? withArguments(text)
      : text === ''
        ? 'with no arguments'
        : 'with arguments that are not JSON';
  switch (step) {
    case 'picked':
      return tell(`The person picks the prompt ${what} ${args}: prompts are the person’s to choose.`, '*');
    case 'attached':
      if (isAppOffer(name)) return tell(`The host takes the app’s ${what} into the conversation, as the person asked.`);
      return tell(`The application attaches ${what}: resources are the host’s to choose, not the model’s.`);
    case 'proposed':
      return tell(
        `The ${modelOf(model)} proposes ${what} ${args}: only a name and arguments, with no JSON-RPC, and nothing has run yet.`,
        '*',
      );
    case 'allowed':
      return tell(`The person allows ${what}, so the host hands it to the client of ${server}, which owns that tool.`);
    case 'edited':
      return tell(`The person changes the call, and allows ${what} ${args} in place of what the model wrote.`, '*');
    case 'denied':
      return tell(
        `The person denies ${what}${saying(', saying ', text)}, so nothing is sent and ${server} never hears of it.`,
      );
    case 'given':
      return tell(
        `The host puts what came of ${what} into the model’s context as plain content, without any JSON-RPC around it.`,
      );
  }
}

export const tellApproval = ({ name }: EventOf<'host'>): Telling =>
  tell(`The host asks the person whether ${named(name, 'the call')} may run, because a model can only propose.`, '*');

export const tellDenial = ({ name }: EventOf<'host'>): Telling =>
  tell(
    `The host tells the model that ${named(name, 'its call')} was denied, in plain words where the result would have been.`,
  );

export function tellSaid({ by, text, model }: Said): Telling {
  const words = text.length > 90 ? `${countOf(text.length, 'character')} of text` : quoted(text);
  return tell(
    by === 'person'
      ? `The person writes ${words}, and the host passes it to the model with the list of tools; no server sees it.`
      : `The ${modelOf(model)} replies with ${words}, which the host shows to the person; no server sees it.`,
  );
}
