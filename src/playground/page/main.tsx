import { render } from 'preact';
import { App } from './app.tsx';
import { applySavedTheme } from './theme.ts';

applySavedTheme();
render(<App />, document.body);
