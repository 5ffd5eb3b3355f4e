/** Around every game's page: signing in, the state of the connection, the sound switch and passing messages. */
import { type ComponentType, render } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { font } from '../../render/canvas.ts';
import type { PageProps } from '../../sdk/page.ts';
import { ENGLISH, type Locale } from '../../text/catalogue.ts';
import { languageOf } from '../../text/languages.ts';
import { fetchTranslations } from '../../text/translations.browser.ts';
import type { Obstacle } from '../protocol.ts';
import { Connection, type Status } from './connection.ts';
import { signIn } from './sign-in.ts';
import { ignoreSlips } from './slips.ts';
import { Speaker } from './speaker.ts';
import { text } from './text.ts';
import './style.css';

/** By the id of the game that each plays. The server pairs them, so each gets the view that its own types expect. */
type Pages = Record<string, (props: never) => unknown>;

const TOLD_FOR_MS = 3500;
const CAN_RETRY: Obstacle[] = ['full', 'replaced', 'misbehaved', 'idle'];
const speaker = new Speaker();

export function mount(pages: Pages): void {
  ignoreSlips();
  render(<Shell pages={pages} />, document.body);
}

function Shell({ pages }: { pages: Pages }) {
  const [{ sight, isConnected, obstacle }, setStatus] = useState<Status>({
    sight: null,
    isConnected: false,
    obstacle: null,
  });
  const [line, setLine] = useState<Connection | null>(null);
  const [told, setTold] = useState<{ message: string } | null>(null);
  const [hasSound, setHasSound] = useState(false);
  const tell = useCallback((message: string | null) => void (message && setTold({ message })), []);
  const wanted = sight?.locale ?? languageOf(navigator.language);
  const [fetched, setFetched] = useState<{ wanted: Locale; locale: Locale }>({ wanted: ENGLISH, locale: ENGLISH });
  const { locale } = fetched;
  const t = text.in(locale);

  useEffect(() => {
    // A canvas doesn't wait for a font, and keeps whatever it drew without it.
    void Promise.all([signIn(), document.fonts.load(font(16)).catch(() => {})]).then(([pass]) => {
      if (typeof pass === 'string') return setStatus((status) => ({ ...status, obstacle: pass }));
      const connection = new Connection(pass, setStatus);
      setLine(connection);
      connection.connect();
    });
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setTold(null), TOLD_FOR_MS);
    return () => clearTimeout(timer);
  }, [told]);
  useEffect(() => {
    let isCurrent = true;
    const speak = (locale: Locale) => isCurrent && setFetched({ wanted, locale });
    const lettering = document.fonts.load(font(16, 'bold', '', wanted)).catch(() => {});
    Promise.all([fetchTranslations(languageOf(wanted)), lettering]).then(
      () => speak(wanted),
      () => speak(ENGLISH),
    );
    return () => {
      isCurrent = false;
    };
  }, [wanted]);
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);

  const Page = sight && (pages[sight.game] as ComponentType<PageProps> | undefined);
  if (obstacle || !Page || !line || fetched.wanted !== wanted) {
    return (
      <main class="notice">
        <p role="status">{t(obstacle ?? 'connecting')}</p>
        {obstacle && line && CAN_RETRY.includes(obstacle) && (
          <button type="button" class="primary" onClick={() => line.connect()}>
            {t('playHere')}
          </button>
        )}
      </main>
    );
  }
  const switchSound = () => {
    speaker.switch(!hasSound);
    setHasSound(!hasSound);
  };
  return (
    <>
      <Page
        key={sight.id}
        {...sight}
        locale={locale}
        line={line}
        isConnected={isConnected}
        sound={speaker}
        tell={tell}
      />
      <button type="button" class="sound" aria-label={t(hasSound ? 'soundOff' : 'soundOn')} onClick={switchSound}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 9v6h4l5 4V5L7 9z" fill="currentColor" />
          <path d={hasSound ? 'M15.5 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12' : 'm16 9 6 6m0-6-6 6'} fill="none" />
        </svg>
      </button>
      <p class="toast" role="status">
        {isConnected ? told?.message : t('reconnecting')}
      </p>
    </>
  );
}
