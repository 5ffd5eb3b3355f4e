import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';
import { MessageView } from './message.tsx';
import { commandsHere, useTab } from './tab.ts';

function Welcome({ isEmpty }: { isEmpty: boolean }) {
  const tab = useTab();
  const { channel } = tab;
  const commands = commandsHere(tab).filter(({ name }) => !name.includes(' '));
  const titles = { dm: `Just you and ${channel.name}`, text: `Welcome to #${channel.name}`, thread: channel.name };
  return (
    <section class="welcome">
      <span class="emblem">
        <Icon name={channel.kind} />
      </span>
      <h2>{titles[channel.kind]}</h2>
      <p>
        {tab.scene.commands.length === 0 ? (
          'Waiting for the bot to log in…'
        ) : (
          <>
            This is the real bot, in a pretend Discord on your own machine. Type <kbd>/</kbd> to play.
          </>
        )}
      </p>
      {isEmpty && (
        <ul>
          {commands.map(({ name, description }) => (
            <li key={name}>
              <button type="button" onClick={() => tab.typeCommand(name)}>
                <b>/{name}</b> <span>{description}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Timeline() {
  const { scene, channel } = useTab();
  const messages = scene.messages.filter(({ channelId }) => channelId === channel.id);
  const scroller = useRef<HTMLDivElement>(null);
  const newest = messages.at(-1);

  // The scroller is a reversed column, so it rests at the bottom by itself; 0 is that end.
  useLayoutEffect(() => {
    if (newest?.cause?.user.id === scene.me.id) scroller.current?.scrollTo({ top: 0 });
  }, [newest?.id]);

  return (
    <div class="timeline" data-empty={messages.length === 0} ref={scroller} tabIndex={-1}>
      <div>
        <Welcome isEmpty={messages.length === 0} />
        <div role="log" aria-label="Messages">
          {messages.map((message) => (
            <MessageView key={message.id} message={message} />
          ))}
        </div>
      </div>
    </div>
  );
}
