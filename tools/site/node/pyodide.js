// Runs one of the scripts in inside/ in Pyodide, with a folder of the host's at /job.

import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const { script, folder } = await json(process.stdin);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, stdout: console.error });
pyodide.mountNodeFS("/job", folder);
try {
  await pyodide.runPythonAsync(script);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
