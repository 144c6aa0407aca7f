"""Installs the pinned npm and Python packages, once, and moves into the virtual environment."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MODULES = ROOT / "node_modules"

_OLDEST_NODE = 20
_VENV = ROOT / ".venv"
_INTERPRETER = "Scripts/python.exe" if os.name == "nt" else "bin/python"
_PYTHON = _VENV / _INTERPRETER


def enter(*, developing: bool) -> None:
    """Returns inside the virtual environment. Outside it, runs the command there and exits."""
    with ThreadPoolExecutor(1) as background:
        venv_made = background.submit(provide_venv, _VENV)
        install_node_packages()
        venv_made.result()
    pins = ROOT / ("requirements-dev.txt" if developing else "requirements.txt")
    _once(
        _VENV / f"{pins.stem}.installed",
        sorted(ROOT.glob("requirements*.txt")),
        [str(_PYTHON), "-m", "pip", "install", "--quiet", "--requirement", str(pins)],
    )
    if Path(sys.prefix).resolve() != _VENV.resolve():
        command = [str(_PYTHON), *sys.argv]
        if os.name == "nt":
            sys.exit(subprocess.call(command))
        os.execv(_PYTHON, command)


def provide_venv(folder: Path) -> None:
    """Make the environment, or make it again if its set-up was cut short."""
    finished = any(folder.glob("*.installed"))
    packages = "Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"
    has_pip = any(folder.glob(f"{packages}/pip/__main__.py"))
    if finished and has_pip and (folder / _INTERPRETER).exists():
        return
    try:
        venv.create(folder, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("Python's venv module doesn't work. On Debian: apt install python3-venv")


def install_node_packages() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    needed = f"Node {_OLDEST_NODE} or newer is needed to build the site (https://nodejs.org)."
    if not node:
        sys.exit(f"{needed} No node command was found.")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < _OLDEST_NODE:
        sys.exit(f"{needed} This is Node {version}.")
    if not npm:
        sys.exit(f"{needed} Node is here, but no npm command was found.")
    _once(
        MODULES / ".installed",
        [ROOT / "package-lock.json"],
        [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
    )


def _once(stamp: Path, pins: list[Path], command: list[str]) -> None:
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in pins)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing packages into {stamp.parent.name}/ ...", flush=True)
        subprocess.run(command, cwd=ROOT, check=True)
        stamp.write_text(digest)
