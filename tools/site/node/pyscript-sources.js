// Prints the Python modules that PyScript writes into the page's file system.

import sources from "../../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

process.stdout.write(JSON.stringify(sources.pyscript));
