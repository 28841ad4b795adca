"""The entries that a released PDF may have, by the kind of dictionary.

Each key names the kind of its value, and an array's members are of the array's kind. No entry here
holds free text: what is worth keeping is put back, pseudonymised, after the rest has gone.
"""

import re

STANDARD_TAG = re.compile(
    "Document(?:Fragment)?|Part|Art|Sect|Div|Aside|BlockQuote|Caption|TOCI?|Index|NonStruct|Private"
    r"|P|H\d?|Title|L|LI|Lbl|LBody|Table|T[RHD]|THead|TBody|TFoot|Span|Quote|(?:FE)?Note|Reference"
    "|BibEntry|Code|Link|Annot|Ruby|R[BTP]|Warichu|W[TP]|Figure|Formula|Form|Sub|Em|Strong|Artifact"
    "|math|m(?:[inos]|row|frac|sqrt|root|su[bp]|subsup|text|table|t[rd]|over|under)"
)
PLAIN = "plain"  # Numbers, names and truth values.
KEPT = "kept"  # A reference to something that stays on other grounds.
ANY_KEY = "*"


def _keys(plain: str = "", **others: str) -> dict[str, str]:
    kinds = {PLAIN: f"Type Subtype {plain}", **others}
    return {f"/{key}": kind for kind, keys in kinds.items() for key in keys.split()}


_DRAWING = _keys(
    # Streams and their filters.
    "Length Filter Predictor Colors Columns EarlyChange K EndOfLine EncodedByteAlign Rows "
    "EndOfBlock BlackIs1 DamagedRowsBeforeError ColorTransform "
    # Pictures, forms and groups.
    "Width Height BitsPerComponent Intent ImageMask Decode Interpolate SMaskInData Matte FormType "
    "BBox Matrix StructParent StructParents S I BC "
    # The graphics state.
    "LW LC LJ ML D RI OP op OPM FL SM SA BM CA ca AIS TK UseBlackPtComp "
    # Functions, colours, patterns and shadings.
    "FunctionType Domain Range Size BitsPerSample Order Encode C0 C1 N Bounds WhitePoint "
    "BlackPoint Gamma Components PatternType PaintType TilingType XStep YStep ShadingType "
    "Background AntiAlias Coords Extend BitsPerCoordinate BitsPerFlag VerticesPerRow "
    # Fonts.
    "BaseFont FirstChar LastChar Widths BaseEncoding Differences FontBBox FontMatrix DW W DW2 W2 "
    "Supplement CMapName WMode FontName FontStretch FontWeight Flags ItalicAngle Ascent Descent "
    "Leading CapHeight XHeight StemV StemH AvgWidth MaxWidth MissingWidth Length1 Length2 Length3",
    drawing="DecodeParms JBIG2Globals Mask SMask Group G Font BG BG2 UCR UCR2 TR TR2 Functions "
    "Function Process Shading ExtGState FontDescriptor Encoding ToUnicode DescendantFonts "
    "CIDSystemInfo CIDToGIDMap UseCMap FontFile FontFile2 FontFile3",
    drawings="CharProcs",
    colour="ColorSpace CS Alternate",
    colours="Colorants",
    resources="Resources",
    layer="OC",
    word="Registry Ordering FontFamily",
)
DICTIONARIES = {
    "catalog": _keys(
        "Version PageLayout PageMode",
        kept="Pages Outlines",
        settings="ViewerPreferences MarkInfo",
        language="Lang",
        form="AcroForm",
        labels="PageLabels",
        layers="OCProperties",
        intent="OutputIntents",
        tag="StructTreeRoot",
    ),
    "settings": _keys(
        "HideToolbar HideMenubar HideWindowUI FitWindow CenterWindow DisplayDocTitle Direction "
        "NonFullScreenPageMode PrintScaling Duplex PickTrayByPDFSize NumCopies Marked Suspects"
    ),
    "intent": _keys("S", drawing="DestOutputProfile"),
    "labels": _keys("Limits S St", labels="Kids Nums"),
    "bookmark": _keys("Count C F", kept="Parent First Last Prev Next"),
    "page": _keys(
        "Count MediaBox CropBox BleedBox TrimBox ArtBox Rotate UserUnit StructParents Tabs Dur",
        kept="Parent Kids",
        resources="Resources",
        drawing="Contents Group",
        annotation="Annots",
        style="Trans",
    ),
    "resources": _keys(
        "ProcSet",
        drawings="ExtGState Pattern Shading XObject Font",
        colours="ColorSpace",
        properties="Properties",
    ),
    "drawing": _DRAWING,
    "colour": _DRAWING,
    "drawings": {ANY_KEY: "drawing"},
    "colours": {ANY_KEY: "colour"},
    "properties": {ANY_KEY: "layer"},
    "layers": _keys(
        "BaseState Intent ListMode Event Category",
        layers="D AS",
        layer="OCGs ON OFF Order RBGroups Locked",
    ),
    "layer": _keys(  # Or the properties of marked content, which share their resources.
        "Intent P ViewState PrintState ExportState min max MCID BBox Attached",
        layer="OCGs VE Usage View Print Export Zoom",
        language="Lang",
    ),
    "form": _keys("NeedAppearances Q", kept="Fields", resources="DR", operators="DA"),
    "annotation": _keys(  # Or a field: a widget is often both.
        "Rect F Border C IC CA ca BM StructParent Open H QuadPoints RD L LE LL LLE LLO Cap CP CO "
        "IT CL Vertices InkList Sy RT Rotate Q FT Ff MaxLen TI",
        kept="P Parent Kids Popup IRT",
        style="BS BE MK FixedPrint",
        appearance="AP",
        resources="DR",
        operators="DA",
        layer="OC",
        language="Lang",
        standard="Name State StateModel",
    ),
    "style": _keys("W S D I R BC BG TP Matrix H V Dm M Di"),
    "appearance": {"/N": "states"},
    "states": {ANY_KEY: "drawing"},  # Or the one appearance itself.
    "tag": _keys(
        "R MCID ParentTreeNextKey Limits",
        tag="K P ParentTree Kids Nums Ref",
        kept="Pg Obj Stm StmOwn",
        attributes="A",
        standard_tag="S",
        classes="ClassMap",
        language="Lang",
        namespace="NS Namespaces",
    ),
    "namespace": _keys(standard="NS"),
    "classes": {ANY_KEY: "attributes"},
    "attributes": _keys(
        "O Placement WritingMode BackgroundColor BorderColor BorderStyle BorderThickness Padding "
        "Color SpaceBefore SpaceAfter StartIndent EndIndent TextIndent TextAlign BBox Width Height "
        "BlockAlign InlineAlign TBorderStyle TPadding BaselineShift LineHeight TextDecorationColor "
        "TextDecorationThickness TextDecorationType RubyAlign RubyPosition ColumnCount ColumnGap "
        "GlyphOrientationVertical ColumnWidths ListNumbering Role checked RowSpan ColSpan Scope"
    ),
}
WITH_DATA = {"drawing", "colour", "states"}  # The kinds that may be streams.
# The strings that may stay as they are. In these kinds a name must match too.
STRINGS = {
    "standard_tag": STANDARD_TAG,
    "word": re.compile(r"[\w -]{0,40}\x00?", re.ASCII),
    "language": re.compile(r"[a-z]{2,3}(?:[-_](?:latn|cyrl|[a-z\d]{2,3}))*", re.IGNORECASE),
    "operators": re.compile(r"(?:\s*+(?:/[^\s()<>%]*+|[-+.\d]++|[A-Za-z]{1,2}\b))*+\s*"),
    "standard": re.compile(
        "Comment|Key|Note|Help|(?:New)?Paragraph|Insert|Check(?:mark)?|Circle|Cross|Star"
        "|(?:SB|SH)?(?:(?:Not)?Approved|Draft|Final|Confidential|Expired|Experimental|AsIs|Sold"
        "|Departmental|TopSecret|ForComment|(?:Not)?ForPublicRelease|Accepted|Rejected|Completed)"
        r"|Cancelled|None|Marked|Unmarked|Review|http://iso\.org/pdf2?/ssn"
        r"|http://www\.w3\.org/1998/Math/MathML"
    ),
}
