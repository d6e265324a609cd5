// This build of sql.js carries its WebAssembly inside it, so the bundle needs no file beside it.
declare module 'sql.js/dist/sql-wasm-inline.js' {
  export default function startSqlite(): Promise<import('sql.js').SqlJsStatic>;
}
