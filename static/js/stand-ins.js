// PyScript never starts where storage is denied, because it waits for IndexedDB and opens a
// BroadcastChannel. This game uses neither its package cache nor its workers.

function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

// An empty database for every visitor: it is also quicker, and leaves nothing behind.
const store = { getAllKeys: () => succeed([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export function standIn() {
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => succeed(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  // The game's own crash copy needs the real one. This fires just before our Python runs.
  addEventListener("py:ready", () => {
    if (real) Object.defineProperty(globalThis, "indexedDB", real);
    else delete globalThis.indexedDB;
  });

  try {
    new BroadcastChannel("bulls-and-cows").close();
  } catch {
    globalThis.BroadcastChannel = class {};
  }
}
