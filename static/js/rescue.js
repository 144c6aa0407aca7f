// If the start-up script didn't run, the page offers a bare link to itself. Following it would
// use the same bad copy of the script from the browser's cache, so fetch that afresh first.

addEventListener("click", async (event) => {
  if (!event.target.closest?.('a[href=""]')) return;
  event.preventDefault();
  const needed = document.querySelectorAll("head > script[src], link[rel=stylesheet]");
  const refetch = async ({ src, href }) => (await fetch(src ?? href, { cache: "reload" })).blob();
  await Promise.allSettled([...needed].map(refetch));
  location.reload();
});
