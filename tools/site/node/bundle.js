// Bundles and minifies one script or stylesheet. Addresses under assets/ stay as they are.

import { json } from "node:stream/consumers";
import { build } from "esbuild";

const { entry, format, define } = await json(process.stdin);
const { outputFiles } = await build({
  entryPoints: [entry],
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  format,
  define,
  // The oldest browsers that Pyodide runs in.
  target: ["chrome112", "firefox112", "safari16.4"],
  external: ["../../assets/*"],
  // xz-decompress asks for Node's streams, and uses the browser's if given none.
  alias: { "stream/web": "data:text/javascript," },
});
process.stdout.write(outputFiles[0].contents);
