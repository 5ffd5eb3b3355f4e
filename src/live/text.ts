import { defineText } from '../text/catalogue.ts';

export const text = defineText('live', {
  notSaved: 'That could not be saved. Try again in a moment.',
  noNext: 'Start the next game in Discord.',
  notAllowed: 'This server doesn’t allow that game at the moment.',
});
