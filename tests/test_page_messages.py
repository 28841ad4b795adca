"""The page's message catalogues are whole, and hold nothing that is no longer said."""

import ast
import errno
import json
import os
import re

import polib
import pytest
from using import ROOT

WEB = ROOT / "toolkit" / "web"
PLACEHOLDER = re.compile(r"\{\w+\}")
CATALOGUES = {path.stem: polib.pofile(str(path)) for path in (WEB / "messages").glob("*.po")}
SCRIPTS = "".join(path.read_text("utf-8") for path in (WEB / "static").glob("*.js"))
OF_THE_PAGE = {json.loads(it) for it in re.findall(r'\bt\(\s*("(?:[^"\\]|\\.)*")', SCRIPTS)}
each_language = pytest.mark.parametrize("lang", ["es", "sr", "cy"])


def strings_of_the_source():
    modules = (ast.parse(path.read_text("utf-8")) for path in (ROOT / "toolkit").rglob("*.py"))
    constants = (it for module in modules for it in ast.walk(module) if type(it) is ast.Constant)
    return "\0".join(it.value for it in constants if type(it.value) is str)


@each_language
def test_every_message_is_translated_with_its_placeholders(lang):
    translated = {it.msgid: it.msgstr for it in CATALOGUES[lang].translated_entries()}
    assert len(OF_THE_PAGE) > 100
    assert OF_THE_PAGE.union(it.msgid for own in CATALOGUES.values() for it in own) == {*translated}
    for english, text in translated.items():
        said = re.sub(r"--\w+ \{\w+\}", "", english)  # An option's value goes with the option.
        assert sorted(PLACEHOLDER.findall(said)) == sorted(PLACEHOLDER.findall(text)), english


def test_the_other_messages_are_the_servers():
    source = strings_of_the_source() + " ".join(map(os.strerror, errno.errorcode)).lower()
    others = {it.msgid for it in CATALOGUES["es"]} - OF_THE_PAGE
    pieces = {piece.strip(" ;:,") for message in others for piece in PLACEHOLDER.split(message)}
    assert len(others) > 50
    assert [piece for piece in pieces if piece not in source] == []


@pytest.mark.parametrize("lang", CATALOGUES)
def test_no_advice_is_for_the_command_line(lang):
    """Where the server's is, en.po and the others give one that works on the page."""
    own = {it.msgid: it.msgstr for it in CATALOGUES[lang]}
    said = (own.get(it.msgid, it.msgid) for it in CATALOGUES["es"])
    assert [it for it in said if re.search(r" --?[a-z]", it) and "xmllint" not in it] == []
