"""The test command: every linter, then every test."""

import os
import subprocess
import sys
from pathlib import Path

from tools.browsers import provide
from tools.environment import MODULES, ROOT

_BIN = Path(sys.executable).parent


def check(browsers: list[str], pytest_arguments: list[str]) -> None:
    """With no browsers it is the quick check, which leaves out the slow tests too."""
    biome = MODULES / "@biomejs/biome/bin/biome"
    _run(_BIN / "ruff", "check")
    _run(_BIN / "ruff", "format", "--check")
    _run(_BIN / "mypy")
    _run(_BIN / "lint-imports")
    _run("node", biome, "ci", "--error-on-warnings")
    for name in browsers:
        provide(name)
    workers = min(os.cpu_count() or 1, 4)
    chosen = [f"--browser={name}" for name in browsers]
    chosen = chosen or ["--ignore=tests/browser", "-m", "not slow"]
    _run(
        _BIN / "pytest", f"--numprocesses={workers}", "--dist=worksteal", *chosen, *pytest_arguments
    )


def _run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)
