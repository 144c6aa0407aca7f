// Runs one of the scripts in inside/ in Pyodide, with a folder of the host's at /job.
// A library.zip in that folder takes the place of Pyodide's own library.

import { existsSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { script, folder } = await json(process.stdin);
// Compiled code keeps the line numbers for tracebacks, but not the columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const library = `${folder}/library.zip`;
const stdLibURL = existsSync(library) ? library : undefined;
try {
  const pyodide = await loadPyodide({ env, stdLibURL, stdout: console.error });
  pyodide.mountNodeFS("/job", folder);
  await pyodide.runPythonAsync(script);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
