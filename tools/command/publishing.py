"""Tells a built site where it will be published. The build and `export` both use this."""

import base64
import hashlib
import re
from urllib.parse import urljoin, urlsplit

Files = dict[str, bytes]

WORKER = "sw.js"

# Link previews and search engines want whole addresses.
_WANTED_WHOLE = re.compile(r'(property="og:image" content="|hreflang="[\w-]+" href=")([^"]*)')
_POLICY = re.compile(r'Content-Security-Policy" content="[^"]*')
_RELEASE = re.compile(r'data-release="(\w+)"')


def check_url(url: str) -> None:
    if url and not re.fullmatch(r"https?://[\w.:-]+(/[\w./~%-]*)?", url):
        example = "https://example.org/game/"
        raise SystemExit(f"--url needs a whole address such as {example}, not {url}")


def published_at(url: str, files: Files) -> Files:
    """The site with this address in its pages. That makes it a release of its own."""
    if not url:
        return files
    old_name = _RELEASE.findall(files["index.html"].decode())[0]
    name = hashlib.sha256(f"{old_name} {url}".encode()).hexdigest()[: len(old_name)]
    changed, worker = {}, files[WORKER].decode().replace(old_name, name)
    for path in (path for path in files if path.endswith("index.html")):
        page = _page_at(f"{url.rstrip('/')}/{path}", files[path].decode())
        changed[path] = page.replace(old_name, name).encode()
        # The service worker refuses a file that doesn't match its hash.
        worker = worker.replace(integrity(files[path]), integrity(changed[path]))
    return files | changed | {WORKER: worker.encode()}


def integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _page_at(url: str, page: str) -> str:
    page = _WANTED_WHOLE.sub(lambda found: found[1] + urljoin(url, found[2]), page)
    # In a sandboxed frame WebKit matches nothing to 'self'.
    address = urlsplit(url)
    sources = f"'self' {address.scheme}://{address.netloc}"
    return _POLICY.sub(lambda found: found[0].replace("'self'", sources), page)
