// Installs the service worker once the game is running, and shows what it reports.

import { allStored } from "./downloads.js";

const thisRelease = document.currentScript?.src;

export async function keepOffline() {
  const workers = navigator.serviceWorker;
  // Otherwise the worker would download the big files a second time.
  await allStored();
  workers.addEventListener("message", ({ data }) => {
    document.getElementById("offline").hidden = !data.whole;
    document.getElementById("update").hidden = data.current;
  });
  const check = () => workers.controller?.postMessage({ boot: thisRelease });
  workers.addEventListener("controllerchange", check);
  check();
  const registration = await workers.register("sw.js", { updateViaCache: "none" });
  const update = () => registration.update().catch(() => {});
  if (workers.controller) update();
  // An installed game can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || update());
}
