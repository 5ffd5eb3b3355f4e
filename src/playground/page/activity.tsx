/** The bot's Activity: its frame over the chat, and the line that lets another player join. */
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Launch } from '../protocol.ts';
import { frameAddress, hostActivity } from './activity-host.ts';
import { Icon } from './icon.tsx';
import { useTab } from './tab.ts';

export function ActivityFrame({ launch, onClose }: { launch: Launch; onClose: () => void }) {
  const { scene, act } = useTab();
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const address = useMemo(() => frameAddress(launch), [launch]);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    if (!frame.current) return;
    dialog.current?.showModal();
    frame.current.focus();
    const authorize = async () => (await act({ kind: 'authorize' })).code;
    return hostActivity(frame.current, { launch, me: scene.me, authorize, close });
  }, [launch]);
  const leave = () => {
    void act({ kind: 'leave' });
    onClose();
  };
  return (
    <dialog ref={dialog} class="activity" aria-label="Activity" onClose={leave}>
      <header>
        <h2>Parlour</h2>
        <button type="button" class="icon-button" aria-label="Leave the Activity" title="Leave" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      <iframe ref={frame} title="Parlour" src={address} />
    </dialog>
  );
}

export function RunningActivity() {
  const { channel, act } = useTab();
  if (channel.inActivity.length === 0) return null;
  return (
    <p class="running-activity">
      <span>In the Activity: {channel.inActivity.join(', ')}</span>
      <button type="button" class="button success" onClick={() => act({ kind: 'join', channelId: channel.id })}>
        Join Activity
      </button>
    </p>
  );
}
