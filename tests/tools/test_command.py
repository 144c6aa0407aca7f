import os
import re
import socket
import subprocess
import sys
import urllib.error
import urllib.request
import zipfile

import pytest
from support.hosting import DIST

from tools.command.cli import export, serve
from tools.environment import ROOT


def fetch(url):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url).read()


def names(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


def test_the_wheel_serves_and_exports_from_any_folder_without_node(tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", ROOT], cwd=tmp_path, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    top_level = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert top_level == {"bulls_and_cows", "bulls_and_cows-1.0.0.dist-info"}

    subprocess.run([*pip, "install", "--target=installed", wheel], cwd=tmp_path, check=True)
    command = tmp_path / "installed/bin/bulls-and-cows"
    bare = {"cwd": tmp_path, "env": os.environ | {"PATH": "", "PYTHONPATH": "installed"}}
    subprocess.run([command, "export", "out"], check=True, **bare)
    assert names(tmp_path / "out") == names(DIST)
    assert (tmp_path / "out/sw.js").read_bytes() == (DIST / "sw.js").read_bytes()

    with subprocess.Popen(
        [command, "--port=0"], stdout=subprocess.PIPE, text=True, **bare
    ) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert fetch(f"{url}?mode=daily") == (DIST / "index.html").read_bytes()
            with pytest.raises(urllib.error.HTTPError, match="404"):
                fetch(f"{url}%2e%2e/cli.py")
        finally:
            server.terminate()


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is in use"):
            serve(DIST, port)


def test_a_folder_that_holds_something_is_left_alone(tmp_path):
    (tmp_path / "mine").write_text("keep")
    with pytest.raises(SystemExit, match="is not empty"):
        export(DIST, tmp_path)
    with pytest.raises(SystemExit, match="is a file"):
        export(DIST, tmp_path / "mine")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["keep"]
