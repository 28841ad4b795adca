"""What a reader would miss of the entries that the allow-list removes."""

from collections.abc import Iterator

from pikepdf import Pdf

from toolkit.readers.pdf.objects import dictionary, members, tree_entries
from toolkit.readers.pdf.off_page.annotations import ATTACHMENT, SIGNATURE
from toolkit.readers.pdf.off_page.survey import Survey

SCRIPT = "a script"
_OTHER = "data that another program kept in the file"
_BY_KEY = {
    "/AF": ATTACHMENT,
    "/AA": SCRIPT,
    "/XFA": "the form's XFA copy",
    "/Thumb": "a page's thumbnail",
    "/Alternates": "a second copy of a picture",
    "/DSS": "a signature's certificate",
}
# Put back, rebuilt, reported otherwise, or of no use once the document has changed.
_NOT_MISSED = (
    "A ActualText Alt AS B C CA AC RC CharSet CIDSet CO Contents CreationDate D Desc Dest Dests DL "
    "DS DV E Encoding Extensions FS Headers HT I ID IDTree IF Info Lang Lock M Metadata "
    "Name Names NeedsRendering NM OpenAction Opt OutputCondition OutputConditionIdentifier P "
    "Perms R RegistryName RoleMap RoleMapNS RV SE SigFlags Style Subj Summary SV T "
    "Threads Title TM TU URI V"
)


def lost_from_catalog(pdf: Pdf, survey: Survey) -> Iterator[str]:
    names, rights = dictionary(pdf.Root.get("/Names")), dictionary(pdf.Root.get("/Perms"))
    for key, what in (("/EmbeddedFiles", ATTACHMENT), ("/JavaScript", SCRIPT)):
        if any(True for _ in tree_entries(names.get(key), "/Names")):
            yield what
    found = {
        ATTACHMENT: "/AdditionalStreams" in pdf.trailer,  # LibreOffice's copy of the source.
        "the encryption": pdf.is_encrypted,
        "a grant of usage rights": "/UR3" in rights or "/UR" in rights,
        SIGNATURE: "/DocMDP" in rights,
        "the claim to be PDF/A or PDF/UA": survey.claims_a_standard,
        "an article thread": members(pdf.Root.get("/Threads")),
    }
    yield from (what for what, is_there in found.items() if is_there)


def lost_with(keys: set[str]) -> list[str]:
    missed = keys - {f"/{key}" for key in _NOT_MISSED.split()}
    return sorted({_BY_KEY.get(key, _OTHER) for key in missed})
