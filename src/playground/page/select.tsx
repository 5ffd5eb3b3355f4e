import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Button, Select } from '../../testing/discord/limits/components.ts';
import type { Scene } from '../protocol.ts';
import { Icon } from './icon.tsx';
import { arrowedTo, type Item, Listbox } from './listbox.tsx';
import { useTab } from './tab.ts';

const MARGIN_PX = 8;

type Entry = Item & { value: string; default?: boolean };

export function emojiText(emoji: Button['emoji']): string {
  return emoji?.id ? `:${emoji.name}:` : (emoji?.name ?? '');
}

function entriesOf(select: Select, { people, roles, channels }: Scene): Entry[] {
  if (select.type === 3)
    return select.options.map((option) => ({ ...option, label: `${emojiText(option.emoji)} ${option.label}`.trim() }));
  if (select.type === 6) return roles.map(({ id, name }) => ({ label: name, value: id }));
  if (select.type !== 8) return people.map(({ id, name }) => ({ label: name, value: id }));
  return channels.filter(({ kind }) => kind !== 'dm').map(({ id, name }) => ({ label: `#${name}`, value: id }));
}

/** Shows the list above everything else, on whichever side of its control has more room. */
function place(popover: HTMLElement, control: HTMLElement): void {
  const { top, bottom, left, width } = control.getBoundingClientRect();
  const below = innerHeight - bottom;
  Object.assign(popover.style, {
    left: `${left}px`,
    width: `${width}px`,
    maxHeight: `${Math.max(top, below) - 2 * MARGIN_PX}px`,
    ...(below >= top ? { top: `${bottom + MARGIN_PX}px` } : { bottom: `${innerHeight - top + MARGIN_PX}px` }),
  });
  popover.showPopover();
}

interface Props {
  select: Select;
  label?: string;
  /** In a form the picks stay on show; in a message the bot's next edit decides. */
  value?: string[];
  onPick: (values: string[]) => void;
}

export function SelectMenu({ select, label, value, onPick }: Props) {
  const entries = entriesOf(select, useTab().scene);
  const { min_values: min = 1, max_values: max = 1, disabled } = select;
  const placeholder = select.placeholder || 'Make a selection';
  const id = useId();
  const control = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState(0);
  /** The picks so far while the list is open, and null while it is closed. */
  const [draft, setDraft] = useState<string[] | null>(null);
  const settled = value ?? entries.filter((entry) => entry.default).map((entry) => entry.value);
  const picked = draft ?? settled;

  useLayoutEffect(() => {
    if (popover.current && control.current) place(popover.current, control.current);
  }, [draft === null]);

  const open = () => {
    setDraft(settled);
    setActive(
      Math.max(
        0,
        entries.findIndex((entry) => settled.includes(entry.value)),
      ),
    );
    control.current?.focus();
  };
  // As in Discord, several picks are sent when the list closes.
  const close = () => {
    if (draft && draft.length >= min && String(draft) !== String(settled)) onPick(draft);
    setDraft(null);
  };
  const choose = (index: number) => {
    const chosen = entries[index]?.value;
    if (chosen === undefined) return;
    if (max === 1) {
      setDraft(null);
      onPick(min === 0 && picked.includes(chosen) ? [] : [chosen]);
    } else if (picked.includes(chosen)) setDraft(picked.filter((other) => other !== chosen));
    else if (picked.length < max) setDraft([...picked, chosen]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const next = arrowedTo(event.key, active, entries.length);
    if (next !== null) draft ? setActive(next) : open();
    else if (draft && (event.key === 'Enter' || event.key === ' ')) choose(active);
    else if (draft && event.key === 'Escape') close();
    else return;
    event.preventDefault();
  };

  const shown = entries.filter((entry) => picked.includes(entry.value)).map((entry) => entry.label);
  return (
    <div class="select">
      <button
        type="button"
        ref={control}
        role="combobox"
        aria-label={label ?? placeholder}
        aria-expanded={draft !== null}
        aria-controls={id}
        aria-activedescendant={draft ? `${id}-${active}` : undefined}
        disabled={disabled}
        onClick={draft ? close : open}
        onKeyDown={onKeyDown}
        onBlur={close}
      >
        <span data-empty={shown.length === 0}>{shown.join(', ') || placeholder}</span>
        <Icon name="down" />
      </button>
      {draft && (
        <div class="popup" popover="manual" ref={popover}>
          <Listbox
            id={id}
            label={label ?? placeholder}
            items={entries.map((entry) => ({ ...entry, ticked: picked.includes(entry.value) }))}
            active={active}
            onChoose={choose}
          />
        </div>
      )}
    </div>
  );
}
