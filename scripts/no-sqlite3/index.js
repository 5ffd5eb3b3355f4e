/**
 * Takes the place of sqlite3, so that nothing is compiled. @keyv/sqlite's constructor opens a connection of its own,
 * which Parlour replaces at once (src/store/sqlite/adapter.ts), so this one never has to open.
 */
export default { Database: class {} };
