import os
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from browsing import chromium, reading
from filelock import FileLock
from support import DATES, NEWEST, command, evalhouse, sample_mirror, shared


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """Builds a home once for all workers. Tests that change one take a copy."""
    root = tmp_path_factory.getbasetemp()
    root = root if worker_id == "master" else root.parent
    if kept := os.environ.get("KEEP_TEST_HOMES"):  # A folder, for quick reruns of one test.
        root = Path(kept)
        root.mkdir(parents=True, exist_ok=True)

    def build(name, steps):
        home, done = root / name, root / f"{name}.done"
        with FileLock(root / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(home, ignore_errors=True)
                steps(home)
                done.touch()
        return home

    return build


@pytest.fixture(scope="session")
def demo_home(once):
    return once("demo", lambda home: evalhouse(home, "demo"))


@pytest.fixture(scope="session")
def small_home(once):
    """A quick release that counts as real. Its mirror is in the folder `mirror`."""

    def steps(home):
        evalhouse(home, "refresh", "--mirror", sample_mirror(home / "mirror"))

    return once("small", steps)


@pytest.fixture(scope="session")
def october(once):
    """All three real mirrors, loaded out of order, and the ModelCap sample."""
    may, august, october = (
        ("--mirror", shared(f"upstream/{day}"), "--observed-at", day) for day in DATES
    )

    def steps(home):
        evalhouse(home, "ingest", *august, expect=3)
        evalhouse(
            home, "ingest", *october, env={"MODELCAP_EVIDENCE": shared("modelcap/evidence.json")}
        )
        evalhouse(home, "refresh", *may, expect=3)

    return once("october", steps)


@pytest.fixture(scope="session")
def november(once):
    """The newest real mirror, loaded after October's."""
    earlier, newest = (
        ("--mirror", shared(f"upstream/{day}"), "--observed-at", day) for day in (DATES[-1], NEWEST)
    )

    def steps(home):
        evalhouse(home, "ingest", *earlier)
        evalhouse(home, "refresh", *newest, expect=None)

    return once("november", steps)


@pytest.fixture(scope="session")
def demo_page(demo_home, tmp_path_factory):
    command(demo_home, "report", path := tmp_path_factory.mktemp("page") / "demo.html")
    return path


@pytest.fixture(scope="session")
def november_page(november, tmp_path_factory):
    command(november, "report", path := tmp_path_factory.mktemp("page") / "november.html")
    return path


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def page(browser, file):
    """A reader of the page that the test module's `file` fixture writes."""
    with reading(browser, file) as reader:
        yield reader


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        try:
            self.server.respond(self)
        except ConnectionError:
            self.close_connection = True

    def reply(self, body=b"", status=200, **headers):
        self.send_response(status)
        for name, value in ({"Content_Length": len(body)} | headers).items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@pytest.fixture
def server():
    """A loopback server. Set `respond` to a function of the request."""
    with Server(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
