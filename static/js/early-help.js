// Opens the help before Python is ready. It is below the board, or in an embed's dialog.

const byId = (id) => document.getElementById(id);
const embedded = () => document.documentElement.hasAttribute("data-embed");

export const helpCoversBoard = () =>
  byId("panel").open || byId("board").getBoundingClientRect().bottom <= 0;

export function placeHelp() {
  if (embedded()) byId("help-panel").append(byId("help"));
}

export function showHelp(shown) {
  if (embedded()) {
    byId("panel").open = byId("page").inert = shown;
    byId("help-panel").hidden = byId("backdrop").hidden = !shown;
    byId("panel").setAttribute("aria-label", byId("help-title").textContent);
  } else scrollTo(0, shown ? byId("help").offsetTop : 0);
  // Chrome for Android scrolls the host whenever a frame moves focus.
  if (top !== self && matchMedia("(pointer: coarse)").matches) return;
  byId(shown ? "help" : "entry").focus({ preventScroll: true });
}

// The running game must know that the dialog is open, and the reader must keep their place.
export function handOverHelp() {
  const { open, scrollTop } = byId("panel");
  if (!open) return;
  document.querySelector('#board [data-action="help"]').click();
  byId("panel").scrollTop = scrollTop;
}
