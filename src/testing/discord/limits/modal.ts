import { z } from 'zod';
import { demand, demandUnique, parseBody } from '../refusal.ts';
import {
  between,
  checkSelect,
  component,
  customId,
  entitySelect,
  option,
  optionalText,
  stringSelect,
  text,
  textDisplay,
} from './components.ts';

const input = { custom_id: customId, required: z.boolean().optional() };
const counts = { min_values: between(0, 10).optional(), max_values: between(1, 10).optional() };

const textInput = component(4, {
  ...input,
  style: between(1, 2),
  label: optionalText(45),
  min_length: between(0, 4000).optional(),
  max_length: between(1, 4000).optional(),
  value: optionalText(4000),
  placeholder: optionalText(100),
});
const field = z.discriminatedUnion('type', [
  textInput,
  stringSelect,
  entitySelect,
  component(19, { ...input, ...counts, file_types: z.array(z.string()).max(10).optional() }),
  component(21, { ...input, options: z.array(option).min(2).max(10) }),
  component(22, { ...input, ...counts, options: z.array(option).min(1).max(10) }),
  component(23, { custom_id: customId, default: z.boolean().optional() }),
]);
const label = component(18, { label: text(45), description: optionalText(100), component: field });
const legacyRow = component(1, { components: z.tuple([textInput.extend({ label: text(45) })]) });
const modal = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay, legacyRow]))
    .min(1)
    .max(5),
});

export type Modal = z.output<typeof modal>;
export type ModalField = z.output<typeof field>;

export function fieldsOf({ components }: Modal): ModalField[] {
  return components.flatMap((item): ModalField[] => {
    if (item.type === 10) return [];
    return item.type === 18 ? [item.component] : item.components;
  });
}

function checkField(field: ModalField): void {
  demand(!('disabled' in field && field.disabled), 'A modal cannot hold a disabled component');
  if ('min_values' in field && field.min_values === 0) {
    demand(field.required === false, 'min_values 0 needs required: false');
  }
  if (field.type === 4) {
    const { min_length: min = 0, max_length: max = 4000, value } = field;
    demand(min <= max, 'A text input has min_length above max_length');
    demand(!value || (value.length >= min && value.length <= max), 'A text input is prefilled outside its own limits');
  } else if (field.type === 21 || field.type === 22) {
    demandUnique(
      field.options.map((item) => item.value),
      'option value',
    );
  } else if (field.type !== 19 && field.type !== 23) checkSelect(field);
}

export function parseModal(body: unknown): Modal {
  const parsed = parseBody(modal, body);
  for (const item of parsed.components) {
    const isLabelledTwice = item.type === 18 && item.component.type === 4 && item.component.label;
    demand(!isLabelledTwice, 'A text input inside a Label cannot have a label of its own');
  }
  const fields = fieldsOf(parsed);
  fields.forEach(checkField);
  demandUnique(
    fields.map((item) => item.custom_id),
    'custom_id',
  );
  return parsed;
}
