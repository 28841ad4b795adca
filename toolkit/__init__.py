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
from toolkit.writers.report import Change

__version__ = "0.1.0"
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
