"""The web client's files, read once and ready to send."""

import gzip
import json
import posixpath
import re
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Final, NamedTuple

from .languages import Languages

# Not `mimetypes`: on Windows it asks the registry, which may call JavaScript plain text.
_TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_COMPRESSED_ALREADY: Final = (".mp4", ".png")
_MODULE: Final = re.compile(
    r'<(?:script type="module" src|link rel="modulepreload" href)="/static/([^"]+)">(?:</script>)?'
)
_STATIC_IMPORT: Final = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.M)
_STYLE_IMPORT: Final = re.compile(r'^@import "([^"]+)";', re.M)
_STYLE_URL: Final = re.compile(r'url\("(\.[^"]+)"\)')
_SENTENCE: Final = re.compile(r"\{\{([\w.]+)\}\}")


class Asset(NamedTuple):
    content_type: str
    body: bytes
    gzipped: bytes | None = None


class Assets:
    """Pages name files as `/static/PATH`, and are served naming them `/static/VERSION/PATH`.

    The server has no keep-alive, so each file costs a connection. The version lets browsers keep
    files for good, preloading lets them fetch a page's modules all at once, and a stylesheet comes
    with all that it imports. A page is served in one language: its `{{keys}}` are filled in, and it
    carries that catalogue for its scripts, which so need no further request and never show another
    language first.
    """

    def __init__(self, folder: Path) -> None:
        self._sources = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.suffix in _TYPES
        }
        self.version = sha256(repr(self._sources).encode()).hexdigest()[:10]
        self.files = {
            name: _asset(name, self._styles(name, name).encode() if name.endswith(".css") else body)
            for name, body in self._sources.items()
            if not name.endswith(".html")
        }
        catalogues = sorted(folder.glob("locales/*.json"))
        self.languages = Languages({path.stem: path.read_bytes() for path in catalogues})
        self._pages: dict[tuple[str, str], Asset] = {}

    def page(self, name: str, language: str) -> Asset:
        if (name, language) not in self._pages:
            html = self._translated(self._linked(self._sources[name].decode()), language)
            self._pages[name, language] = _asset(name, html.encode())
        return self._pages[name, language]

    def _styles(self, name: str, served_as: str) -> str:
        """A stylesheet with its imports in place, and its addresses right for `served_as`."""

        def moved(url: re.Match[str]) -> str:
            return f'url("{"../" * served_as.count("/")}{_beside(name, url[1])}")'

        css = _STYLE_URL.sub(moved, self._sources[name].decode())
        return _STYLE_IMPORT.sub(lambda rule: self._styles(_beside(name, rule[1]), served_as), css)

    def _translated(self, html: str, language: str) -> str:
        sentences = self.languages.sentences(language)
        html = html.replace('<html lang="en"', f'<html lang="{language}"')
        html = _SENTENCE.sub(lambda key: escape(sentences[key[1]]), html)
        if not _MODULE.search(html):
            return html
        # With no "<" in it, no sentence can end the element.
        data = json.dumps(sentences, ensure_ascii=False).replace("<", "\\u003c")
        script = f'<script type="application/json" id="catalogue">{data}</script>\n'
        return html.replace("</body>", script + "</body>")

    def _linked(self, html: str) -> str:
        """Follow each module that the page names with those that it brings in."""
        named: set[str] = set()

        def with_imports(tag: re.Match[str]) -> str:
            modules = [tag[1]]
            for module in modules:  # The list grows as imports are found.
                named.add(module)
                for target in _STATIC_IMPORT.findall(self._sources.get(module, b"").decode()):
                    name = _beside(module, target)
                    if name not in named and name not in modules:
                        modules.append(name)
            links = (f'<link rel="modulepreload" href="/static/{name}">' for name in modules[1:])
            return "\n".join([tag[0], *links])

        return _MODULE.sub(with_imports, html).replace('"/static/', f'"/static/{self.version}/')


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _asset(name: str, body: bytes) -> Asset:
    gzipped = None if name.endswith(_COMPRESSED_ALREADY) else gzip.compress(body, mtime=0)
    return Asset(_TYPES[posixpath.splitext(name)[1]], body, gzipped)
