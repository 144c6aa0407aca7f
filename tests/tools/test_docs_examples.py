"""The Python examples in the README and docs/ give the results that they show."""

import doctest
import re
import subprocess
import sys

import pytest

from tools.environment import ROOT
from tools.package import copy_sources

EXAMPLES = {
    page.name: blocks
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if (blocks := re.findall(r"^```py\w*\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE))
}


def test_the_examples_are_found():
    assert doctest.DocTestParser().get_examples(EXAMPLES["coach.md"][0])


@pytest.mark.parametrize("page", EXAMPLES)
def test_a_page_s_examples_run(page, tmp_path):
    sessions = [block for block in EXAMPLES[page] if block.startswith(">>>")]
    # The others are parts of files, such as a test, which can't run alone.
    for block in set(EXAMPLES[page]).difference(sessions):
        compile(block, page, "exec")
    if sessions:
        copy_sources(ROOT, tmp_path / "bulls_and_cows")
        (tmp_path / "examples.txt").write_text("\n".join(sessions))
        # The package is found in the working folder, and `game` in the checkout.
        program = f"import doctest, sys; sys.path.append({str(ROOT)!r});"
        program += "sys.exit(doctest.testfile('examples.txt', module_relative=False).failed)"
        done = subprocess.run(
            [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
        )
        assert (done.returncode, done.stdout) == (0, "")
