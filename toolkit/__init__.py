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
from toolkit.audit import Finding
from toolkit.errors import ToolkitError, UsageError
from toolkit.options import Options, Pattern
from toolkit.summary import Message, Summary
from toolkit.version import __version__
from toolkit.writers.report import Change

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
