// What was typed but hasn't been played. It is kept in sessionStorage, so that it outlasts Retry
// or a reload, though not the tab. game/app/early.py describes its form and plays it.

const KEY = "bulls-and-cows:queue";

function kept() {
  try {
    const { address, boards, unplayed } = JSON.parse(sessionStorage.getItem(KEY));
    // Presses were meant for the board at one address. An unplayed line names its own round.
    return { boards: address === location.href ? [...boards] : [], unplayed: [...unplayed] };
  } catch {
    return { boards: [], unplayed: [] };
  }
}

export const queue = kept();

export function keepQueue(changes) {
  const text = JSON.stringify(Object.assign(queue, changes, { address: location.href }));
  // Python reads it here, since storage may be denied.
  document.getElementById("waiting").dataset.queue = text;
  try {
    sessionStorage.setItem(KEY, text);
  } catch {}
}
