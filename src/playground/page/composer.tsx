import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Choice } from '../../testing/discord/limits/commands.ts';
import { type Line, type Picks, readableOptions, readLine, readOptions } from './command-line.ts';
import { Icon } from './icon.tsx';
import { arrowedTo, Listbox } from './listbox.tsx';
import { readUpload } from './media.tsx';
import { menuFor, moderatorMenu, openEntry, type Suggestion } from './suggestions.ts';
import { commandsHere, useProblem, useTab } from './tab.ts';

const AUTOCOMPLETE_PAUSE_MS = 100;

/** The bot's suggestions for the option being typed. */
function useAutocomplete(text: string, line: Line | null, picks: Picks): Choice[] {
  const { act, channel } = useTab();
  const [latest, setLatest] = useState<{ focused: string; choices: Choice[] }>();
  const entry = line && openEntry(line, picks);
  useEffect(() => {
    if (!line || !entry?.option.autocomplete) return setLatest(undefined);
    let isCurrent = true;
    const focused = entry.option.name;
    const pause = setTimeout(async () => {
      const options = { ...readableOptions(line, picks), [focused]: entry.raw.trim() };
      const { choices = [] } = await act({
        kind: 'autocomplete',
        channelId: channel.id,
        name: line.command.name,
        options,
        focused,
      });
      if (isCurrent) setLatest({ focused, choices });
    }, AUTOCOMPLETE_PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(pause);
    };
  }, [text]);
  return latest && latest.focused === entry?.option.name ? latest.choices : [];
}

/** The same text, drawn behind the transparent box, so that each option looks like a pill. */
function Pills({ text, line }: { text: string; line: Line | null }) {
  return (
    <div class="pills" aria-hidden="true">
      {text.slice(0, line?.entries[0]?.start)}
      {line?.entries.map(({ option, raw }) => (
        <span key={option.name}>
          <mark>
            <i>{option.name}:</i>
            {raw.trimEnd()}
          </mark>
          {raw.slice(raw.trimEnd().length)}
        </span>
      ))}
    </div>
  );
}

interface Props {
  line: string;
  setLine: (text: string) => void;
  input: RefObject<HTMLTextAreaElement | null>;
}

export function Composer({ line: text, setLine, input }: Props) {
  const tab = useTab();
  const [picks, setPicks] = useState<Picks>({});
  const [moved, setMoved] = useState<number | null>(null);
  const [isOpen, setOpen] = useState(false);
  const [problem, setProblem] = useProblem();
  const [sending, setSending] = useState(0);
  const fileInput = useRef<HTMLInputElement>(null);
  const awaitingFile = useRef<Suggestion | null>(null);

  const commands = commandsHere(tab);
  const line = readLine(text, commands);
  const menu = menuFor(text, line, commands, picks, useAutocomplete(text, line, picks));
  const isUnknown = !line && menu.suggestions.length === 0;
  const { heading, suggestions, preselect } = (isUnknown && moderatorMenu(text, tab.scene)) || menu;
  const showsMenu = isOpen && text !== '' && !problem;
  const active = showsMenu && suggestions.length > 0 ? (moved ?? (preselect ? 0 : -1)) : -1;

  function change(next: string, morePicks: Picks = {}) {
    setLine(next);
    setPicks(next === '' ? {} : { ...picks, ...morePicks });
    setMoved(null);
    setOpen(true);
    setProblem(undefined);
    input.current?.focus();
  }

  function choose(suggestion: Suggestion | undefined) {
    if (!suggestion) return;
    change(suggestion.text, suggestion.picks);
    awaitingFile.current = suggestion;
    if (suggestion.playAs) tab.playAs(suggestion.playAs);
    if (suggestion.fileFor) fileInput.current?.click();
  }

  async function attach(chooser: HTMLInputElement) {
    const file = chooser.files?.[0];
    const { text: before, fileFor } = awaitingFile.current ?? {};
    if (!file || !fileFor) return;
    await readUpload(file).then(
      (value) => change(`${before}${file.name} `, { [fileFor.name]: { text: file.name.trim(), value } }),
      (error: Error) => setProblem(error.message),
    );
    chooser.value = '';
  }

  async function send() {
    if (!line) return text === '' ? change('/') : choose(suggestions[0]);
    try {
      const options = readOptions(line, picks);
      change('');
      setSending((count) => count + 1);
      const answer = await tab.act({ kind: 'command', channelId: tab.channel.id, name: line.command.name, options });
      setSending((count) => count - 1);
      setProblem(answer.problem);
    } catch (error) {
      setProblem((error as Error).message);
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.isComposing) return;
    const next = showsMenu ? arrowedTo(event.key, active, suggestions.length) : null;
    if (next !== null) setMoved(next);
    else if (event.key === 'Escape') setOpen(false);
    else if (event.key === 'Enter') active === -1 ? send() : choose(suggestions[active]);
    else if (event.key === 'Tab' && !event.shiftKey && showsMenu && suggestions.length > 0)
      choose(suggestions[Math.max(active, 0)]);
    else return;
    event.preventDefault();
  }

  return (
    <div class="composer" aria-busy={sending > 0}>
      {showsMenu && (
        <div class="popup">
          <h2>{heading}</h2>
          <Listbox
            id="picker"
            label="Suggestions"
            items={suggestions}
            active={active}
            onChoose={(index) => choose(suggestions[index])}
          />
        </div>
      )}
      {problem && (
        <p class="problem" role="alert">
          <Icon name="warning" /> {problem}
        </p>
      )}
      <div class="box">
        <button type="button" class="icon-button slash" aria-label="Show commands" onClick={() => change('/')}>
          <Icon name="slash" />
        </button>
        <div class="field">
          <Pills text={text} line={line} />
          <textarea
            ref={input}
            rows={1}
            value={text}
            aria-haspopup="listbox"
            aria-autocomplete="list"
            aria-label="Command"
            aria-controls="picker"
            aria-activedescendant={active === -1 ? undefined : `picker-${active}`}
            placeholder="Type / for commands"
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            enterkeyhint="send"
            onInput={(event) => change(event.currentTarget.value.replace(/\s/g, ' ').trimStart())}
            onKeyDown={onKeyDown}
            onFocus={() => setOpen(true)}
            onBlur={() => setOpen(false)}
          />
        </div>
        <button type="button" class="icon-button send" aria-label="Send" data-ready={line !== null} onClick={send}>
          {sending > 0 ? <span class="dots" /> : <Icon name="send" />}
        </button>
      </div>
      <input type="file" ref={fileInput} hidden onChange={(event) => attach(event.currentTarget)} />
    </div>
  );
}
