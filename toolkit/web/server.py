"""Serves the page on this machine alone, with Waitress."""

import logging
import mimetypes
import secrets
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path

from waitress.server import create_server

from toolkit import limits
from toolkit.batches import case_file
from toolkit.errors import UsageError, explain
from toolkit.options import Options
from toolkit.web.app import create_app
from toolkit.web.cases.desk import Desk

_HOST = "127.0.0.1"
_THREADS = 12  # Most only wait for a picture.
# Bytes. Waitress puts a longer body in a nameless temporary file, and hangs up if that is full.
_IN_MEMORY = 32_000_000


def serve(out: Path, port: int, options: Options, on_ready: Callable[[str], None]) -> None:
    """Until it is interrupted. `on_ready` gets the link."""
    token = secrets.token_urlsafe(24)
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    folder = out.absolute() / "private" / "review"
    busy = f"another `serve` is using {out}; open its link, or choose another -o"
    with ExitStack() as stack:
        try:
            stack.enter_context(case_file.locked(folder / "server", refusal=busy))
            desk = stack.enter_context(closing(Desk(folder, options)))
        except OSError as error:
            raise UsageError(
                f"cannot keep cases in {out}: {explain(error)}; choose another -o"
            ) from None
        try:
            server = create_server(
                create_app(desk, token),
                host=_HOST,
                port=port,
                threads=_THREADS,
                max_request_body_size=limits.UPLOAD_BYTES + 1,
                inbuf_overflow=_IN_MEMORY,
                outbuf_overflow=_IN_MEMORY,
                ident="pseudokit",
            )
        except OSError as error:
            raise UsageError(f"port {port}: {explain(error)}; choose another --port") from None
        desk.workers.warm_up()
        on_ready(f"http://{_HOST}:{server.effective_port}/?token={token}")  # type: ignore[union-attr]
        server.run()
