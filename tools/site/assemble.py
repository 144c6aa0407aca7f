"""Puts the site together. Nearly every address names its content, so releases can't mix."""

import base64
import hashlib
import json
import re
import shutil
import sys
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

from tools.environment import MODULES, ROOT
from tools.site.artwork import artwork_files, with_icons
from tools.site.fonts import font_files
from tools.site.licences import licences
from tools.site.python import PYODIDE, python_files
from tools.site.steps import STATIC, Files, digest, node, read

PYSCRIPT = MODULES / "@pyscript/core/dist"

# Python needs these to start. The two packed ones are decoded in this order.
_DOWNLOADS = ("library.zip.xz", "pyodide.asm.wasm.xz", "game.zip", "main.py", "pyscript.toml")


class Site:
    def __init__(self) -> None:
        self.files: Files = {}
        self.paths: dict[str, str] = {}

    def add(self, files: Files) -> None:
        """Put files side by side in a folder of assets/ named after their content."""
        folder = digest(*files.values())[:10]
        for name, data in files.items():
            self.add_at(f"assets/{folder}/{name}", name, data)

    def add_at(self, path: str, name: str, data: bytes) -> None:
        self.files[path], self.paths[name] = data, path

    def link(self, text: str) -> bytes:
        """Turn each "assets/<name>" into that file's address."""
        return re.sub(r"assets/([\w.-]+\.\w+)", lambda name: self.paths[name[1]], text).encode()

    def bundle(self, entry: str, kind: str | None = None, **constants: object) -> bytes:
        define = {name: json.dumps(value) for name, value in constants.items()}
        request = {"entry": f"static/{entry}", "define": define} | (
            {"format": kind} if kind else {}
        )
        return self.link(node("bundle.js", request).decode())


def build(target: Path, url: str = "") -> None:
    files = site_files(url)
    shutil.rmtree(target, ignore_errors=True)
    for path, data in files.items():
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        (target / path).write_bytes(data)


def site_files(url: str = "") -> Files:
    site = Site()
    for name, data in (python_files() | artwork_files() | font_files()).items():
        site.add({name: data})
    modules = _add_runtime(site)
    config = site.link(read(ROOT / "pyscript.toml"))
    site.add_at(f"pyscript.{digest(config)[:10]}.toml", "pyscript.toml", config)

    sizes = {site.paths[name]: len(site.files[site.paths[name]]) for name in _DOWNLOADS}
    release = {"files": sizes, "modules": [site.paths[name] for name in modules]}
    site.add({"boot.js": site.bundle("js/boot.js", "iife", RELEASE=release)})
    site.add({"styles.css": site.bundle("css/styles.css")})
    files = site.files | {
        "index.html": _page(site, url),
        "manifest.webmanifest": site.link(read(STATIC / "manifest.webmanifest")),
        "embed-example.html": read(STATIC / "embed-example.html").encode(),
        "licences.txt": licences(),
    }
    return files | {"sw.js": service_worker(files)}


def service_worker(files: Files) -> bytes:
    hashes = {
        path: f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
        for path, data in sorted(files.items())
    }
    return Site().bundle("js/sw.js", "iife", RELEASE=hashes)


def _add_runtime(site: Site) -> list[str]:
    """Add PyScript and Pyodide as published, less the chunks never loaded. Names the modules."""
    (core,) = PYSCRIPT.glob("core-*.js")
    toml = re.findall(r'import\("\./(toml-[\w-]+\.js)"\)', read(core))[0]
    # The error plugin loads even when off, to be told to keep quiet.
    chunks = [PYSCRIPT / "core.js", core, PYSCRIPT / toml, *PYSCRIPT.glob("error-*.js")]
    loader = [PYODIDE / "pyodide.asm.mjs", PYODIDE / "pyodide.mjs"]
    for group in (chunks, loader):
        site.add({path.name: path.read_bytes() for path in group})
    info = json.loads(read(PYODIDE / "pyodide-lock.json"))["info"]
    site.add({"interpreter.js": site.bundle("js/interpreter.js", "esm", LOCK_INFO=info)})
    site.add({"xz.js": site.bundle("js/xz.js", "esm")})
    return [*(path.name for path in loader + chunks), "interpreter.js"]


def _page(site: Site, url: str) -> bytes:
    plugins = json.dumps({"plugins": tomllib.loads(read(ROOT / "pyscript.toml"))["plugins"]})
    html = with_icons(read(ROOT / "index.html")).replace("plugins = []", plugins)
    html = html.replace('config="pyscript.toml"', f'config="{site.paths["pyscript.toml"]}"')
    html = re.sub(r"<!--.*?-->\n|(?<=\n) +", "", html)
    if url:
        address = urlsplit(url)
        if not re.fullmatch(r"https?://[\w.:-]+(/[\w./~%-]*)?", url):
            sys.exit(f"--url needs a whole address such as https://example.org/game/, not {url}")
        # In a sandboxed frame WebKit matches nothing to 'self'.
        html = html.replace("'self'", f"'self' {address.scheme}://{address.netloc}")
        html = html.replace('"og:image" content="', f'"og:image" content="{url.rstrip("/")}/')
    return site.link(html)
