"""Takes out of a part what cannot be read, and what only leads back to the original."""

from functools import cache

from lxml import etree

from toolkit.readers.docx.markup import (
    NAMESPACES,
    Element,
    every,
    name_of,
    remove,
    remove_from_run,
    tag,
    tags,
    unwrap,
)

_OBJECTS = "embedded objects and charts' workbooks"
_UNKNOWN = "content of unknown kinds"
# Each with what the summary calls it, if it could be missed.
_ELEMENTS = {
    _OBJECTS: "o:OLEObject w:objectEmbed w:objectLink w:movie",
    "ActiveX controls": "w:control",
    "ink": "w:contentPart w14:contentPart o:ink",
    "imported content (to keep it, open the file in Word and save it first)": "w:altChunk w:subDoc",
    "mail-merge sources": "w:mailMerge",
    "document variables": "w:docVars",
    "": """
        w:rsid w:rsids w:nsid w:tmpl w14:docId w15:docId w:attachedTemplate w:attachedSchema
        w:writeProtection w:saveThroughXslt w:useXSLTWhenSaving w:smartTagType w:captions
        w:savePreviewPicture w:embedTrueTypeFonts w:embedRegular w:embedBold w:embedItalic
        w:embedBoldItalic w:printerSettings w:frameset w:linkStyles w:fldData w:proofErr
        w:smartTagPr w:customXmlPr w:customXmlInsRangeStart w:customXmlInsRangeEnd
        w:customXmlDelRangeStart w:customXmlDelRangeEnd w:customXmlMoveFromRangeStart
        w:customXmlMoveFromRangeEnd w:customXmlMoveToRangeStart w:customXmlMoveToRangeEnd
        w:placeholder w:entryMacro w:exitMacro w:headers w:numberingChange w:binData
        w15:webExtensionLinked w15:webExtensionCreated o:signatureline o:equationxml o:clippath
        a:custClrLst a:extraClrSchemeLst a:snd a:audioFile a:videoFile a:wavAudioFile
        a:quickTimeFile a14:imgProps c:externalData c:pivotSource c:printSettings
        c:legacyDrawing dgm:sampData dgm:title dgm:desc
    """,
}
_REMOVED = {tag(name): what for what, names in _ELEMENTS.items() for name in names.split()}
_ATTRIBUTES = frozenset(
    tags("""
        w:date w:fullDate w:ed w:tplc w:tgtFrame w:docLocation w14:textId wp14:anchorId
        wp14:editId w14:anchorId o:gfxdata o:href o:althref o:ole o:oleicon o:movie equationxml
        o:equationxml src href target class tgtFrame invalidUrl macro textlink phldrT r:pict
        w:hash w:salt w:hashValue w:saltValue w:algorithmName w:spinCount w:cryptProviderType
        w:cryptAlgorithmClass w:cryptAlgorithmType w:cryptAlgorithmSid w:cryptSpinCount
        w:cryptProvider w:algIdExt w:algIdExtSource w:cryptProviderTypeExt
        w:cryptProviderTypeExtSource
    """)
)
# Of the properties, the rest are dates, counts, ids, paths and copies of the text.
_PROPERTIES = tags(
    "dc:title dc:subject dc:creator dc:description dc:language cp:keywords cp:category "
    "cp:lastModifiedBy ep:Application ep:AppVersion"
)
_DRAWINGS = tags("w:drawing w:pict w:object")


def prune(root: Element, removed: set[str]) -> None:
    """`removed` gets what the summary should name."""
    if root.tag in tags("cp:coreProperties ep:Properties"):
        root[:] = [child for child in root if child.tag in _PROPERTIES]
    for ink in every(root, _ELEMENTS["ink"]):  # First, while its fallback can be told.
        discard(ink, removed)
    for choice in every(root, "mc:Choice"):
        required = (choice.nsmap.get(prefix) for prefix in choice.get("Requires", "").split())
        if any(uri not in NAMESPACES.values() for uri in required):
            remove(choice)
    unwanted = []
    for element in root.iter():
        if _is_unwanted(element.tag):
            unwanted.append(element)
        for attribute in map(str, element.attrib):
            if _is_unwanted_attribute(attribute):
                del element.attrib[attribute]
        if element.tail is not None:  # No text is allowed there, and none is shown.
            element.tail = None
    for element in unwanted:
        if root in element.iterancestors():
            discard(element, removed)
    _tidy(root)


def discard(element: Element, removed: set[str]) -> None:
    """With what would not be valid without it."""
    what = _REMOVED.get(element.tag, "")
    above = next(element.iterancestors(), element)
    if what == "ink" or above.tag == tag("a:graphicData"):
        what = what or _UNKNOWN
        element = next(element.iterancestors(*_DRAWINGS), element)
        above = next(element.iterancestors(), element)
        if what == "ink" and above.tag == tag("mc:Choice"):  # Its fallback is a picture of it.
            element = next(above.iterancestors(), above)
    elif name_of(above.tag).endswith(":ext"):
        element = above
    elif element.tag == tag("w:altChunk") and element.getnext() is None:
        element.addnext(etree.Element(tag("w:p")))  # A cell must end in a paragraph.
    elif element.tag not in _REMOVED and any(map(str.strip, map(str, element.itertext()))):
        what = _UNKNOWN
    removed.add(what)
    remove_from_run(element)


@cache
def _is_unwanted(name: str) -> bool:
    return name in _REMOVED or name_of(name).startswith("?") or not name.startswith("{")


@cache
def _is_unwanted_attribute(name: str) -> bool:
    return name in _ATTRIBUTES or name_of(name).startswith(("?", "w:rsid"))


def _tidy(root: Element) -> None:
    etree.strip_tags(root, *tags("w:smartTag w:customXml"))
    for element in every(root, "w:object"):  # Only its picture is left.
        element.tag = tag("w:pict")
        element.attrib.clear()
        for shape in element.findall(tag("v:shape")):
            shape.set("stroked", shape.get("stroked", "f"))
        if (drawing := element.find(tag("w:drawing"))) is not None:
            element.addprevious(drawing)
    for element in every(root, "mc:AlternateContent"):
        if element.find(tag("mc:Choice")) is None:
            for fallback in list(element):
                unwrap(fallback)
            unwrap(element)
    for element in every(root, "w:moveFromRangeStart w:moveToRangeStart"):
        element.set(tag("w:date"), "1900-01-01T00:00:00Z")  # It must have one. This is Word's none.
    for element in every(root, "a:extLst c:extLst w:pict"):
        if not len(element):
            remove_from_run(element)
