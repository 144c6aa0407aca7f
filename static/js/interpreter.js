// What pyscript.toml names as the interpreter: Pyodide itself, told where our files are.

import createPyodideModule from "../../assets/pyodide.asm.mjs";
import { loadPyodide as load } from "../../assets/pyodide.mjs";
import { absolute, unpackedUrl } from "./cache.js";

export { version } from "../../assets/pyodide.mjs";

export async function loadPyodide(options) {
  const indexURL = new URL(".", absolute("assets/pyodide.asm.wasm.xz")).href;
  const pyodide = await load({
    ...options,
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: unpackedUrl(absolute("assets/library.zip.xz")),
    // LOCK_INFO is filled in by the build. No package comes from Pyodide's own index.
    lockFileContents: { info: LOCK_INFO, packages: {} },
    createPyodideModule,
  });
  // In place of the working folder, where PyScript writes its modules as source:
  // the library holds the same modules, already compiled.
  pyodide.runPython("import sys; sys.path[0] = '/lib/game.zip'");
  return pyodide;
}
