"""Runs `pseudokit serve` as a process, and calls its HTTP API as another program would."""

import http.client
import io
import json
import re
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from urllib.parse import quote, urlencode

EXAMPLES = Path(__file__).parent.parent / "toolkit" / "web" / "examples"
PATIENCE = 300  # Seconds. Reading gives way to every other process of a busy machine.


class RefusedError(Exception):
    def __init__(self, status, message):
        super().__init__(f"{status}: {message}")
        self.status, self.message = status, message


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.05)
    return value


class Server:
    def __init__(self, out, *options, stderr=None):
        self.out, self._options, self._stderr, self.port = Path(out), options, stderr, 0
        self.start()

    def start(self):
        """On the same port as before."""
        command = [sys.executable, "-m", "toolkit", "serve", "-o", self.out, "--port", self.port]
        self.process = subprocess.Popen(
            [*map(str, [*command, "--seed", "test", *self._options])],
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            text=True,
        )
        self.link = self.process.stdout.readline().removeprefix("Open ").strip()
        port, self.token = re.fullmatch(
            r"http://127\.0\.0\.1:(\d+)/\?token=(.+)", self.link
        ).groups()
        self.port = int(port)

    def stop(self):
        """Returns the rest of what it has printed."""
        self.process.terminate()
        return self.process.communicate(timeout=PATIENCE)[0]

    def request(self, method, path, body=None, headers=None):
        """The status, the headers and the body. A header that is None is left out."""
        headers = {"Authorization": f"Bearer {self.token}"} | (headers or {})
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        try:
            connection.request(method, path, data, {k: v for k, v in headers.items() if v})
            response = connection.getresponse()
            return response.status, response.headers, response.read()
        finally:
            connection.close()

    def call(self, method, path, body=None):
        status, headers, data = self.request(method, f"/api{path}", body)
        if status >= 400:
            raise RefusedError(status, json.loads(data)["error"])
        is_json = headers.get_content_type() == "application/json"
        return json.loads(data) if is_json and "Content-Disposition" not in headers else data

    def case(self, *files, **options):
        """A new one, once its files are read. Each is a path, or a name and a text."""
        case = Case(self, self.call("POST", "/cases", {"name": "test"} | options)["id"])
        case.upload(*files)
        return case


class Case:
    def __init__(self, server, name):
        self.server, self.id = server, name
        self.folder = server.out / "private" / "review" / name

    def call(self, method, path="", body=None, **query):
        return self.server.call(method, f"/cases/{self.id}{quote(path)}?{urlencode(query)}", body)

    def get(self, path="", **query):
        return self.call("GET", path, **query)

    def upload(self, *files):
        for file in files:
            name, data = (file.name, file.read_bytes()) if isinstance(file, Path) else file
            self.call(
                "POST", "/documents", data if type(data) is bytes else data.encode(), name=name
            )
        return self.wait()

    def wait(self):
        return until(lambda: not (about := self.get())["reading"] and about)

    def entities(self):
        """By name."""
        return {entity["name"]: entity for entity in self.get("/entities")}

    def decide(self, action, who=None, into=None, **rest):
        """`who` and `into` are names from the list."""
        named = {"who": who, "into": into}
        ids = {k: {"entity": self.entities()[v]["id"]} for k, v in named.items() if type(v) is str}
        given = {key: value for key, value in named.items() if value} | ids
        return self.call("POST", "/decisions", {"action": action, **given, **rest})

    def export(self):
        self.call("POST", "/export")
        return until(lambda: (done := self.get("/export"))["status"] == "done" and done)

    def released(self):
        """Each file of the zip. None may have failed."""
        done = self.export()
        assert (done["held"], done["failures"]) == ([], [])
        return unzipped(self.get("/export/release.zip"))

    def preview(self, name):
        """The result, as the page shows a document that has no pages."""
        sheets = self.get(f"/documents/{name}/sheets")
        shown = (at for at, sheet in enumerate(sheets) if sheet["kind"] == "text")
        rows = (row for at in shown for row in self.get(f"/documents/{name}/sheets/{at}")["rows"])
        return "\n\n".join(
            "".join(it.get("result", it["text"]) for it in row["runs"]) for row in rows
        )


def example(lang):
    """The text of the page's example."""
    return (EXAMPLES / f"{lang}.txt").read_text("utf-8").partition("\n")[2]


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
