// Drops dynamic linking from the interpreter. Pyodide exports thousands of symbols, and carries
// whole JavaScript libraries such as OpenGL's, for compiled packages that this game never loads.
// Reads Pyodide's files from one folder, and writes the interpreter and its loader to another.

import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { transform } from "esbuild";

const WASM = "pyodide.asm.wasm";
const LOADER = "pyodide.asm.mjs";
const EXPORT_SECTION = 7;
// The kinds of export that stay only if they are used. Memories, tables and tags all stay.
const [FUNCTION, GLOBAL] = [0, 3];

// `callers` is the text of the other scripts that reach into the loader.
const { from, to, callers } = await json(process.stdin);
const wasm = readFileSync(`${from}/${WASM}`);
let loader = readFileSync(`${from}/${LOADER}`, "utf8");

function edit(pattern, replace) {
  if (loader.search(pattern) < 0) {
    console.error(`${LOADER} has nothing like ${pattern}. Update tools/site/node/unlink.js.`);
    process.exit(1);
  }
  loader = loader.replace(pattern, replace);
}

const wordsOf = (text) => new Set(text.match(/[\w$]+/g));
const keepOnly = (list, separator, keep) => list.split(separator).filter(keep).join(separator);

// The loader's own libraries: what the interpreter doesn't call is left for esbuild to drop.
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
const called = new Set(imports.filter(({ kind }) => kind === "function").map(({ name }) => name));
// OpenGL's functions are imported only as addresses to hand to a package. Those become null.
edit(/if\(!weakImports\.has\(symName\)\)\{rtn\.required=true\}/, "");
edit(/(?<=var wasmImports=\{)[^}]+/, (list) =>
  keepOnly(list, ",", (entry) => called.has(entry.split(":")[0])),
);
// Each function is marked with its signature, and published on Module, for packages to link to.
edit(/(?<=[;}])[\w$]+\.sig="\w+";/g, "");
const properties = wordsOf(`${loader.match(/\.[\w$]+|"[\w$]+"\](?!=[^=])/g)} ${callers}`);
edit(/Module\["([\w$]+)"\]=\1;/g, (line, name) => (properties.has(name) ? line : ""));
// A direct eval could name anything. The page's policy forbids eval of either kind.
edit(/\beval\(/g, "(0,eval)(");

// The interpreter's exports: only those that the rest of the JavaScript names.
const ASSIGNMENTS = /var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}/;
const exported = new Set();
edit(ASSIGNMENTS, (whole, variables, assignments) => {
  const words = wordsOf(`${loader.replace(whole, "")} ${callers}`);
  const kept = keepOnly(assignments, ";", (line) => {
    const [variable, name] = [line.split("=")[0], /wasmExports\["(.+?)"\]/.exec(line)[1]];
    return [variable, name].some((word) => words.has(word));
  });
  const assigned = wordsOf(kept);
  for (const word of [...words, ...assigned]) exported.add(word);
  const declared = keepOnly(variables, ",", (variable) => assigned.has(variable));
  return `var ${declared};function assignWasmExports(wasmExports){${kept}}`;
});

// WebAssembly writes a number seven bits to a byte, lowest first.
let at = 8;
function readNumber() {
  const byte = wasm[at++];
  return byte < 128 ? byte : byte - 128 + 128 * readNumber();
}
const written = (n) => (n < 128 ? [n] : [(n % 128) + 128, ...written(Math.floor(n / 128))]);

function readExport() {
  const start = at;
  const length = readNumber();
  const name = wasm.toString("utf8", at, at + length);
  at += length;
  const kind = wasm[at++];
  readNumber();
  const used = exported.has(name) || ![FUNCTION, GLOBAL].includes(kind);
  return used ? [wasm.subarray(start, at)] : [];
}

while (wasm[at++] !== EXPORT_SECTION) {
  const size = readNumber();
  at += size;
}
const before = wasm.subarray(0, at);
readNumber();
const entries = Array.from({ length: readNumber() }, readExport).flat();
const section = Buffer.concat([Buffer.from(written(entries.length)), ...entries]);
const size = Buffer.from(written(section.length));
writeFileSync(`${to}/${WASM}`, Buffer.concat([before, size, section, wasm.subarray(at)]));

// esbuild drops unused code only at a file's top level, so the loader's one function is opened up.
edit(/^async function _createPyodideModule\(moduleArg=\{\}\)\{/, "");
edit(/return moduleRtn\}export default _createPyodideModule;\s*$/, "created=moduleRtn");
const { code } = await transform(loader, { minify: true, treeShaking: true, format: "esm" });
const closed = `export default async function(moduleArg){let created;${code}return created}`;
writeFileSync(`${to}/${LOADER}`, closed);
