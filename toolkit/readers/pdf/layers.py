"""Which optional content a viewer hides when it opens the file."""

from pikepdf import Array, Dictionary, Name, Object, Pdf

from toolkit import limits
from toolkit.readers.refusals import check_limit

_DEEPEST = 32  # Of a visibility expression, which may refer to itself. PDFium stops there too.


def check_expressions(pdf: Pdf) -> None:
    """One that names itself twice has billions of terms, and PDFium works them all out."""
    for root in filter(_is_expression, pdf.objects):
        level, terms = [root], 0
        for _ in range(_DEEPEST):
            arrays = [it for it in level if isinstance(it, Array)]
            terms += sum(map(len, arrays))
            check_limit(
                terms, limits.LAYER_TERMS, "terms in a layer's rule", "print it to a new PDF"
            )
            level = [it for array in arrays for it in array.as_list()]


def _is_expression(value: object) -> bool:
    return isinstance(value, Array) and len(value) > 1 and value[0] in (Name.And, Name.Or, Name.Not)


class Layers:
    def __init__(self, pdf: Pdf) -> None:
        properties = pdf.Root.get("/OCProperties")
        default = properties.get("/D") if isinstance(properties, Dictionary) else None
        settings = default if isinstance(default, Dictionary) else Dictionary()
        self._off_by_default = settings.get("/BaseState") == Name.OFF
        self._on = {group.objgen for group in _groups(settings.get("/ON"))}
        self._off = {group.objgen for group in _groups(settings.get("/OFF"))}

    def hides(self, membership: Object | None) -> bool:
        """`membership` is the value of an /OC: a group, or a rule over several."""
        if not isinstance(membership, Dictionary):
            return False
        if membership.get("/Type") != Name.OCMD:
            return not self._is_on(membership)
        if isinstance(expression := membership.get("/VE"), Array):
            return not self._holds(expression, _DEEPEST)
        states = [self._is_on(group) for group in _groups(membership.get("/OCGs"))]
        shown = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return bool(states) and not shown.get(str(membership.get("/P")), any(states))

    def _is_on(self, group: Object) -> bool:
        usage = group.get("/Usage")
        view = usage.get("/View") if isinstance(usage, Dictionary) else None
        if isinstance(view, Dictionary) and "/ViewState" in view:
            return bool(view.ViewState != Name.OFF)
        if group.objgen in self._off:
            return False
        return group.objgen in self._on or not self._off_by_default

    def _holds(self, expression: Object, depth: int) -> bool:
        if isinstance(expression, Dictionary):
            return self._is_on(expression)
        if not isinstance(expression, Array) or len(expression) < 2 or not depth:
            return False
        operator, *operands = expression.as_list()
        values = [self._holds(operand, depth - 1) for operand in operands]
        if operator == Name.Not:
            return not values[0]
        return all(values) if operator == Name.And else any(values)


def _groups(listed: Object | None) -> list[Object]:
    items = listed.as_list() if isinstance(listed, Array) else [listed]
    return [item for item in items if isinstance(item, Dictionary)]
