"""Takes the personal data out of legal and administrative documents."""

from toolkit.api import (
    PseudonymizedText,
    audit_file,
    evaluate,
    extract,
    pseudonymize,
    pseudonymize_text,
    render,
    restore,
    run,
    serve,
    tag,
    train,
)
from toolkit.change import Change
from toolkit.errors import ToolkitError, UsageError
from toolkit.options.given import Pattern
from toolkit.stored_options import Options
from toolkit.summary import Finding, Message, Summary
from toolkit.version import __version__

__all__ = [
    "Change",
    "Finding",
    "Message",
    "Options",
    "Pattern",
    "PseudonymizedText",
    "Summary",
    "ToolkitError",
    "UsageError",
    "__version__",
    "audit_file",
    "evaluate",
    "extract",
    "pseudonymize",
    "pseudonymize_text",
    "render",
    "restore",
    "run",
    "serve",
    "tag",
    "train",
]
