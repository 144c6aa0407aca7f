// Runs one of the scripts in inside/ in Pyodide, with a folder of the host's at /job.

import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { script, folder } = await json(process.stdin);
// Compiled code keeps the line numbers for tracebacks, but not the columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdout: console.error });
pyodide.mountNodeFS("/job", folder);
try {
  await pyodide.runPythonAsync(script);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
