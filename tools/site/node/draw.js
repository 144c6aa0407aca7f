// Draws an SVG as a PNG.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const { svg, size } = await json(process.stdin);
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
process.stdout.write(new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng());
