import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Modal } from '../../testing/discord/limits/modal.ts';
import type { Launch } from '../protocol.ts';
import { ActivityFrame, RunningActivity } from './activity.tsx';
import { Breaches } from './breaches.tsx';
import { Composer } from './composer.tsx';
import { useConnection } from './connection.ts';
import { useKeptFocus } from './focus.ts';
import { Icon } from './icon.tsx';
import { ModalForm } from './modal.tsx';
import { Events, Pins } from './sheets.tsx';
import { Sidebar } from './sidebar.tsx';
import { pinsHere, type SheetName, type Tab, TabContext } from './tab.ts';
import { switchTheme } from './theme.ts';
import { Timeline } from './timeline.tsx';

/** State kept in the address, so that each tab has its own and keeps it through a reload. */
function useAddress(key: string): [string, (value: string) => void] {
  const [value, setValue] = useState(new URLSearchParams(location.search).get(key) ?? '');
  const change = (next: string) => {
    const address = new URL(location.href);
    address.searchParams.set(key, next);
    history.replaceState(null, '', address);
    setValue(next);
  };
  return [value, change];
}

export function App() {
  const [player, setPlayer] = useAddress('player');
  const [channelSlug, setChannelSlug] = useAddress('channel');
  const { scene, online, act } = useConnection(player);
  const [modal, setModal] = useState<Modal | null>(null);
  const [launch, setLaunch] = useState<Launch | null>(null);
  const [drawerOpen, setDrawerOpen] = useState(false);
  const [sheet, showSheet] = useState<SheetName | null>(null);
  const [line, setLine] = useState('');
  const [linked, setLinked] = useState<{ messageId: string }>();
  const input = useRef<HTMLTextAreaElement>(null);
  const channel = scene?.channels.find(({ slug }) => slug === channelSlug) ?? scene?.channels[0];

  useEffect(() => {
    if (scene) document.title = `${scene.me.name} · Parlour playground`;
  }, [scene?.me.name]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key === 'Escape') setDrawerOpen(false);
      if (event.key === '/' && !document.querySelector('dialog')) input.current?.focus();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  useKeptFocus();

  useLayoutEffect(() => {
    const message = linked && document.querySelector<HTMLElement>(`article[data-id="${linked.messageId}"]`);
    message?.focus({ preventScroll: true });
    message?.scrollIntoView({ block: 'end' });
  }, [linked]);

  if (!scene || !channel) return <p class="splash">Connecting to the playground…</p>;

  const tab: Tab = {
    scene,
    channel,
    online,
    async act(action) {
      const answer = await act(action);
      if (answer.modal) setModal(answer.modal);
      if (answer.launch) setLaunch(answer.launch);
      return answer;
    },
    showSheet,
    goTo({ slug }, messageId) {
      setChannelSlug(slug);
      showSheet(null);
      setDrawerOpen(false);
      if (messageId) setLinked({ messageId });
    },
    playAs(name) {
      setPlayer(name);
      setDrawerOpen(false);
    },
    typeCommand(name) {
      setLine(`/${name} `);
      input.current?.focus();
    },
  };

  const parent = scene.channels.find(({ id }) => id === channel.parentId);

  return (
    <TabContext.Provider value={tab}>
      <div class="app" data-drawer={drawerOpen ? 'open' : 'closed'}>
        <Sidebar key={scene.me.id} />
        <button type="button" class="scrim" aria-label="Close the menu" onClick={() => setDrawerOpen(false)} />
        <main inert={drawerOpen}>
          <header class="top" data-thread={channel.kind === 'thread'}>
            <button
              type="button"
              class="icon-button menu"
              aria-label="Channels and players"
              onClick={() => setDrawerOpen(true)}
            >
              <Icon name="menu" />
            </button>
            {parent ? (
              <button
                type="button"
                class="icon-button"
                aria-label={`Back to #${parent.name}`}
                onClick={() => tab.goTo(parent, channel.id)}
              >
                <Icon name="back" />
              </button>
            ) : (
              <Icon name={channel.kind} />
            )}
            <h1>{channel.name}</h1>
            <p class="playing-as">
              <span>Playing as</span> <b>{scene.me.name}</b>
            </p>
            {pinsHere(tab).length > 0 && (
              <button
                type="button"
                class="icon-button"
                aria-label="Pinned messages"
                title="Pinned messages"
                onClick={() => showSheet('pins')}
              >
                <Icon name="pin" />
              </button>
            )}
            <button
              type="button"
              class="icon-button"
              aria-label="Switch theme"
              title="Switch theme"
              onClick={switchTheme}
            >
              <Icon name="theme" />
            </button>
          </header>
          {!online && (
            <p class="offline" role="status">
              The playground has stopped. Reconnecting…
            </p>
          )}
          <RunningActivity />
          <Timeline key={`${scene.me.id} ${channel.id}`} />
          <Breaches />
          <Composer line={line} setLine={setLine} input={input} />
        </main>
        {sheet === 'pins' && <Pins />}
        {sheet === 'events' && <Events />}
        {launch && <ActivityFrame launch={launch} onClose={() => setLaunch(null)} />}
        {modal && <ModalForm modal={modal} onClose={() => setModal(null)} />}
      </div>
    </TabContext.Provider>
  );
}
