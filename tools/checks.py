"""The test command: every linter and every test."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.browsers import provide
from tools.environment import MODULES, ROOT

_BIN = Path(sys.executable).parent
_LINTERS: list[list[str | Path]] = [
    [_BIN / "ruff", "check"],
    [_BIN / "ruff", "format", "--check"],
    [_BIN / "mypy"],
    [_BIN / "lint-imports"],
    ["node", MODULES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
]


def check(browsers: list[str], pytest_arguments: list[str]) -> None:
    """With no browsers it is the quick check, which leaves out the slow tests too.

    The linters run beside the tests. What they find is printed last, where it will be seen.
    """
    with ThreadPoolExecutor(1) as background:
        linting = background.map(_lint, _LINTERS)
        tests = _test(browsers, pytest_arguments)
        failed = [linter for linter in linting if linter.returncode]
    for linter in failed:
        print(linter.stdout.decode(errors="replace"), flush=True)
    for step in (*failed, tests):
        step.check_returncode()


def _lint(command: list[str | Path]) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def _test(browsers: list[str], pytest_arguments: list[str]) -> subprocess.CompletedProcess[bytes]:
    for name in browsers:
        provide(name)
    workers = [f"--numprocesses={min(os.cpu_count() or 1, 4)}", "--dist=worksteal"]
    chosen = [f"--browser={name}" for name in browsers]
    chosen = chosen or ["--ignore=tests/browser", "-m", "not slow"]
    return subprocess.run([_BIN / "pytest", *workers, *chosen, *pytest_arguments], cwd=ROOT)
