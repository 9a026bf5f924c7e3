"""The page in Firefox, over its own Marionette protocol: Playwright cannot drive Debian's build."""

import json
import socket
import subprocess
import time

import pytest
from browsing import program
from support import command, value

SETTINGS = {
    "marionette.port": 0,  # Any free one, which Firefox then writes into the profile.
    "network.dns.disabled": True,
    "app.normandy.enabled": False,
}

# Follow the links with these names, and give the last view's text and its number of points.
FOLLOW = """
const [names, done] = arguments;
const main = document.querySelector("main");
async function drawn(address) {
  while (main.dataset.address !== address || main.querySelector("[aria-busy]"))
    await new Promise((resolve) => setTimeout(resolve, 20));
}
(async () => {
  await drawn(location.hash);
  for (const name of names) {
    const link = [...document.links].find((each) => each.textContent === name);
    link.click();
    await drawn(link.hash);
  }
  return { text: main.innerText, points: main.querySelectorAll(".point").length };
})().then(done, (error) => done(String(error)));
"""


def receive(stream):
    """A message is its length, a colon, and JSON."""
    length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
    return json.loads(stream.read(int(length)))


@pytest.fixture
def firefox(tmp_path):
    """A function that sends one WebDriver command, and gives its value."""
    lines = (f'user_pref("{name}", {json.dumps(wanted)});' for name, wanted in SETTINGS.items())
    (tmp_path / "user.js").write_text("\n".join(lines))
    words = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", tmp_path]
    process, port = subprocess.Popen(words), tmp_path / "MarionetteActivePort"
    try:
        while process.poll() is None and not (port.exists() and port.read_text()):
            time.sleep(0.1)
        address = ("127.0.0.1", int(port.read_text()))
        with socket.create_connection(address, 120) as link, link.makefile("rb") as stream:

            def send(name, **values):
                message = json.dumps([0, 1, f"WebDriver:{name}", values]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = receive(stream)
                assert error is None
                return result.get("value")

            receive(stream)
            send("NewSession", timeouts={"script": 100_000})
            yield send
    finally:
        process.terminate()
        process.wait()


def test_firefox_draws_every_view(firefox, demo_home, tmp_path):
    def follow(*names):
        return firefox("ExecuteAsyncScript", script=FOLLOW, args=[names])

    command(demo_home, "report", tmp_path / "page.html")
    overall = "from standings join models using (model_id) where scope = 'overall'"
    leader = value(demo_home, f"select first(name order by rank, model_id) {overall}")
    firefox("Navigate", url=(tmp_path / "page.html").as_uri())
    assert f"1\t{leader}" in follow()["text"]
    dated = value(demo_home, f"select count(launched_on) {overall}")
    assert follow("Against release date")["points"] == dated
    for names, wanted in [
        ((leader,), "Results"),
        (("Benchmarks", "GPQA Diamond", "Record over time"), "Records"),
        (("Composites",), "Its newest model"),
        (("Arena",), "published this board"),
        (("Compare", "compare the leaders"), "Who beats whom"),
        (("Over time",), "How far behind"),
        (("What changed",), "New models"),
        (("Sources",), "Epoch AI"),
    ]:
        assert wanted in follow(*names)["text"]
