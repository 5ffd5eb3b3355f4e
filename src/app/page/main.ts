/** The live page's entry. */
import { BattleshipsPage } from '../../games/battleships/web/page.tsx';
import { HerdPage } from '../../games/herd/web/page.tsx';
import { mount } from '../../live/page/shell.tsx';

mount({ battleships: BattleshipsPage, 'herd-live': HerdPage });
