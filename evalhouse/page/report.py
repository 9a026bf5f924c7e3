"""`evalhouse report`: a release as one HTML file that works offline."""

import base64
import hashlib
import re
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from html import escape
from importlib import metadata
from pathlib import Path
from string import Template

from evalhouse.page import view_queries
from evalhouse.release import DEMO_MARK, Release
from evalhouse_ingest import files
from evalhouse_ingest.errors import WrongCall

PAGE = Path(__file__).parent
PRIVATE_MARK = "Private: holds your own results. Do not publish."

_BANNER = '<aside class="banner {kind}" aria-label="{kind}">{mark}</aside>'
_CHART_LIBRARY = "plotly/package_data/plotly.min.js"
_STYLES = ("theme", "base", "frame", "controls", "cards", "tables", "narrow")
_IMPORT = re.compile(r'^import [^;]+ from "([^"]+)";\n', re.MULTILINE)


def write(release: Release, path: Path | None, *, own: bool) -> Path:
    """Write the page. A private page has its own default name, and only its owner can read it."""
    if own and not release.home:
        raise WrongCall("--own needs a home; a release file or an export holds no own results")
    folder = release.home.path if release.home else Path.cwd()
    path = path or folder / ("report-private.html" if own else "report.html")
    if path.suffix.lower() not in (".html", ".htm"):
        raise WrongCall(f"{path} should end in .html")
    page = _render(release, own)
    with files.replacing(path) as scratch:
        scratch.touch(0o600 if own else 0o666, exist_ok=False)
        scratch.write_bytes(page.encode())
    return path


def _render(release: Release, own: bool) -> str:
    # The browser runs no script but these. The chart library is unpacked for the first chart.
    scripts = {"browser_check": _text(PAGE / "browser-check.js"), "script": _script()}
    library_code = _text(Path(str(metadata.distribution("plotly").locate_file(_CHART_LIBRARY))))
    sources = ", ".join(source["name"] for source in release.attribution())
    marks = [("private", PRIVATE_MARK)] * own + [("demo", DEMO_MARK)] * release.is_demo
    # zlib lets go of the interpreter, so one table is compressed while the next is read.
    with ThreadPoolExecutor(1) as packer:
        library = packer.submit(_packed, "chart-library", library_code)
        tables = [
            packer.submit(_packed, f"table-{name}", text)
            for name, text in view_queries.read(release, own)
        ]
    return Template(_text(PAGE / "page.html")).substitute(
        scripts,
        script_hashes=" ".join(map(_policy_hash, [*scripts.values(), library_code])),
        title="evalhouse (private)" if own else "evalhouse",
        style="".join(_text(PAGE / "styles" / f"{name}.css") for name in _STYLES),
        banners="".join(_BANNER.format(kind=kind, mark=mark) for kind, mark in marks),
        data_date=f"{release.data_date.day} {release.data_date:%B %Y}",
        release_id=escape(release.id),
        credits="fictional files" if release.is_demo else escape(sources),
        tables="\n".join(table.result() for table in tables),
        chart_library=library.result(),
    )


def _script() -> str:
    """The modules as one script, as a single file cannot import. They share its one scope."""
    modules = _modules(PAGE / "main.js", set())
    return '"use strict";\n{\n' + "\n".join(modules) + "}\n"


def _modules(path: Path, seen: set[Path]) -> Iterator[str]:
    """A module's code without `import` and `export`, after that of the modules it imports."""
    if path not in seen:
        seen.add(path)
        code = _text(path)
        for imported in _IMPORT.findall(code):
            yield from _modules((path.parent / imported).resolve(), seen)
        yield re.sub(r"(?m)^export ", "", _IMPORT.sub("", code))


def _packed(name: str, text: str) -> str:
    """Compressed text in an element that never runs. In base64, no name can close the element."""
    packed = base64.b64encode(zlib.compress(text.encode(), level=5)).decode()
    return f'<script id="{name}" type="application/zlib">{packed}</script>'


def _policy_hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
