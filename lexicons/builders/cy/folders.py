"""The Welsh lexicons, and the English ones that they add to."""

from ..tables import Folder

WELSH, ENGLISH = Folder("cy"), Folder("en")
