import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Modal, ModalField } from '../../testing/discord/limits/modal.ts';
import type { PageFile } from '../protocol.ts';
import { BotAvatar, Icon } from './icon.tsx';
import { readUpload } from './media.tsx';
import { RichText } from './rich-text.tsx';
import { SelectMenu } from './select.tsx';
import { useProblem, useTab } from './tab.ts';

interface Question {
  label: string;
  description?: string | null;
  field: ModalField;
}

function questionOf(item: Exclude<Modal['components'][number], { type: 10 }>): Question {
  if (item.type === 18) return { ...item, field: item.component };
  return { label: item.components[0].label, field: item.components[0] };
}

const isRequired = (field: ModalField) => field.type !== 23 && field.required !== false;

function Control({ field, label, id }: Question & { id: string }) {
  const defaults = 'options' in field ? field.options.filter((option) => option.default).map(({ value }) => value) : [];
  const [picked, setPicked] = useState(defaults);
  const shared = { id, name: field.custom_id, required: isRequired(field) };
  switch (field.type) {
    case 4: {
      const text = {
        ...shared,
        defaultValue: field.value ?? '',
        placeholder: field.placeholder ?? '',
        minLength: field.min_length ?? 0,
        maxLength: field.max_length ?? 4000,
      };
      return field.style === 1 ? <input type="text" autocomplete="off" {...text} /> : <textarea rows={4} {...text} />;
    }
    case 19:
      return (
        <input type="file" multiple={(field.max_values ?? 1) > 1} accept={field.file_types?.join(',')} {...shared} />
      );
    case 21:
    case 22:
      return (
        <fieldset aria-label={label}>
          {field.options.map((option) => (
            <label key={option.value} class="tickable">
              <input
                {...(field.type === 21 ? { type: 'radio' } : { type: 'checkbox' })}
                name={field.custom_id}
                value={option.value}
                defaultChecked={option.default}
              />
              <span>
                {option.label} {option.description && <small>{option.description}</small>}
              </span>
            </label>
          ))}
        </fieldset>
      );
    case 23:
      return <input type="checkbox" value="true" defaultChecked={field.default} {...shared} />;
    default:
      return (
        <>
          <SelectMenu select={field} label={label} value={picked} onPick={setPicked} />
          {picked.map((value) => (
            <input key={value} type="hidden" name={field.custom_id} value={value} />
          ))}
        </>
      );
  }
}

function QuestionView(question: Question) {
  const id = useId();
  return (
    <div class="question" data-required={isRequired(question.field)}>
      <label for={id}>{question.label}</label>
      {question.description && <small>{question.description}</small>}
      <Control {...question} id={id} />
    </div>
  );
}

/** Rejects with a sentence for the player when a count is wrong, which the browser's own checks can't see. */
async function readAnswer({ label, field }: Question, form: FormData): Promise<[string, (string | PageFile)[]]> {
  const given = form.getAll(field.custom_id).filter((value) => typeof value === 'string' || value.name !== '');
  const min = ('min_values' in field && field.min_values) || 1;
  const max = ('max_values' in field && field.max_values) || (field.type === 22 ? field.options.length : 1);
  if (given.length < min && (isRequired(field) || given.length > 0))
    throw new Error(`${label}: choose at least ${min}.`);
  if (given.length > max) throw new Error(`${label}: choose at most ${max}.`);
  return [
    field.custom_id,
    await Promise.all(given.map((value) => (typeof value === 'string' ? value : readUpload(value)))),
  ];
}

export function ModalForm({ modal, onClose }: { modal: Modal; onClose: () => void }) {
  const { act } = useTab();
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useProblem();
  const [sending, setSending] = useState(false);
  const close = () => dialog.current?.close();

  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('.question :is(input, textarea, button)')?.focus();
  }, []);

  async function submit(form: FormData) {
    setSending(true);
    const questions = modal.components.flatMap((item) => (item.type === 10 ? [] : questionOf(item)));
    const answer = await Promise.all(questions.map((question) => readAnswer(question, form))).then(
      (answers) => act({ kind: 'submit', fields: Object.fromEntries(answers) }),
      (error: Error) => ({ problem: error.message }),
    );
    setSending(false);
    setProblem(answer.problem);
    if (!answer.problem) close();
  }

  return (
    <dialog ref={dialog} aria-label={modal.title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!sending) submit(new FormData(event.currentTarget));
        }}
      >
        <header>
          <BotAvatar />
          <h2>{modal.title}</h2>
          <button type="button" class="icon-button" aria-label="Close" onClick={close}>
            <Icon name="close" />
          </button>
        </header>
        {modal.components.map((item, index) =>
          item.type === 10 ? (
            <RichText key={index} text={item.content} />
          ) : (
            <QuestionView key={index} {...questionOf(item)} />
          ),
        )}
        {problem && (
          <p class="problem" role="alert">
            <Icon name="warning" /> {problem}
          </p>
        )}
        <footer>
          <button type="button" class="button secondary" onClick={close}>
            Cancel
          </button>
          <button type="submit" class="button primary" data-pending={sending}>
            Submit
          </button>
        </footer>
      </form>
    </dialog>
  );
}
