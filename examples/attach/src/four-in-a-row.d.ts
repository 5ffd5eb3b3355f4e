/** The package has no types of its own. */
declare module 'parlour-four-in-a-row' {
  const game: import('parlour').Game;
  export default game;
}
