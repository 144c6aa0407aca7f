// Loaded only when a big file isn't yet cached unpacked.
import xz from "xz-decompress";

export const { XzReadableStream } = xz;
