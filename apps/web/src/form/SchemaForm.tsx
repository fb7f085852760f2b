// The package's index also imports Ajv, for a test registry; Ajv needs eval and is not installed.
import Form from '@rjsf/core/lib/components/Form.js';
import type { RJSFSchema, ValidatorType } from '@rjsf/utils';
import { type ComponentProps, createContext, memo, type ReactNode, use } from 'react';
import { ROOM, type ValueFieldProps } from './context.ts';
import type { FieldName } from './fieldFor.ts';
import { FieldTemplate } from './FieldTemplate.tsx';
import { ArrayField } from './fields/ArrayField.tsx';
import { ChoiceField, ChoiceListField } from './fields/ChoiceFields.tsx';
import { ObjectField } from './fields/ObjectField.tsx';
import { StringField } from './fields/StringField.tsx';
import { JsonField, NumberField } from './fields/TypedFields.tsx';
import { Slot } from './Slot.tsx';
import type { Value } from './value.ts';

type Root = Pick<ComponentProps<typeof Slot>, 'name' | 'shape' | 'value' | 'problems' | 'onChange'>;

const RootContext = createContext<Root | undefined>(undefined);

const FIELDS: Record<FieldName, (props: ValueFieldProps) => ReactNode> = {
  StringField,
  NumberField,
  ChoiceField,
  ChoiceListField,
  ObjectField,
  ArrayField,
  JsonField,
  NullField: () => null,
};

function RootField({ registry }: ValueFieldProps) {
  const root = use(RootContext);
  return root && <Slot {...root} id="" depth={0} room={ROOM} registry={registry} />;
}

const TEMPLATES = { FieldTemplate };
const SCHEMA: RJSFSchema = { type: 'object' };
const UI_SCHEMA = {
  'ui:field': RootField,
  'ui:FieldTemplate': ({ children }: { children: ReactNode }) => children,
  'ui:submitButtonOptions': { norender: true },
};

// RJSF insists on a validator that answers at once. Ours runs in a worker, and its errors arrive through each slot.
const NO_VALIDATOR: ValidatorType<Value> = {
  isValid: () => true,
  rawValidation: () => ({}),
  validateFormData: () => ({ errors: [], errorSchema: {} }),
};

// The value goes round RJSF's form state, which would copy and compare all of it on every key press.
const Frame = memo(() => (
  <Form<Value>
    tagName="div"
    schema={SCHEMA}
    uiSchema={UI_SCHEMA}
    fields={FIELDS}
    templates={TEMPLATES}
    validator={NO_VALIDATOR}
    experimental_componentUpdateStrategy="always"
  />
));

export const SchemaForm = (root: Root) => (
  <RootContext value={root}>
    <Frame />
  </RootContext>
);
