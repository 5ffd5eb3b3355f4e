/** Play a game as Discord's users would, under any test runner and with no network. */

export { checkAgreement } from './agreement.ts';
export { type ContractOptions, checkContract } from './contract/index.ts';
export { type Channel, type Exchange, type Manners, type Message, StandIn, type User } from './discord/stand-in.ts';
export { labelsOf, rowsOf, textOf } from './messages.ts';
export { Player } from './player.ts';
export { checkSecondTaps, type SecondTapOptions } from './second-taps.ts';
export type { Start } from './starts.ts';
export { Table, type TableOptions } from './table.ts';
