"""A pasted puzzle, from the paste until its worked solution is laid out."""

from collections.abc import Iterator
from statistics import median

from tools.bench.figure import Figure
from tools.bench.visit import Visitor
from tools.samples import save_with

# Of twelve random five-digit puzzles, the one with the longest solution.
_PUZZLE = """Crack the code
57364 - three are correct, one of them in place
24697 - one is correct but in the wrong place
82476 - two are correct but in the wrong places
47652 - two are correct but in the wrong places
53287 - three are correct, one of them in place
59823 - three are correct, one of them in place
25789 - two are correct but in the wrong places
37659 - three are correct but in the wrong places
25609 - three are correct but in the wrong places
73015 - three are correct, two of them in place"""
_CODE = "03865"

_PASTE = """
const [text, done] = arguments, began = performance.now();
new MutationObserver(() => {
  document.body.getBoundingClientRect();
  done(performance.now() - began);
}).observe(document.getElementById("worked-solution"), { childList: true });
const field = Object.assign(document.getElementById("puzzle-text"), { value: text });
field.dispatchEvent(new Event("input", { bubbles: true }));
"""


def solving(page: Visitor, runs: int) -> Iterator[Figure]:
    took = median(_paste(page) for _ in range(runs))
    note = "with the coach's install"
    yield Figure("A pasted five-digit puzzle, solved and explained", took, "ms", 1500, note)


def _paste(page: Visitor) -> float:
    page.resume(save_with("4710", []))
    page.ask("document.querySelector('[data-action=open][data-value=solve]').click()")
    took = page.driver.execute_async_script(_PASTE, _PUZZLE)
    if page.ask("document.getElementById('solution').textContent") != _CODE:
        raise RuntimeError("The solver didn't find the code.")
    return float(took)
