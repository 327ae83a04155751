"""A file's bytes as text."""

import codecs
import re

from campaigns.ledger.errors import Refused

# What the import page offers, by Python's name for each. The command's flag takes any that Python knows.
NAMES = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows Western",
    "mac-roman": "Mac Western",
    "cp850": "DOS Western",
    "cp1250": "Windows Central European",
    "iso8859-2": "ISO Central European",
    "cp1257": "Windows Baltic",
    "cp1254": "Windows Turkish",
    "cp1251": "Windows Cyrillic",
    "koi8-r": "KOI8 Cyrillic",
    "cp1253": "Windows Greek",
    "cp1255": "Windows Hebrew",
    "cp1256": "Windows Arabic",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}
_NOT_TEXT = (
    "This is not a file that can be imported. Those are: our own campaign file, a Scribe backup, an Archivist export,"
    " KDM Manager's settlement.json, and a roster as CSV or xlsx. Save an old Excel file, or one with a password, as"
    " xlsx or CSV first."
)


def name_of(encoding: str) -> str:
    return NAMES.get(codecs.lookup(encoding).name.removesuffix("-sig"), encoding.upper())


def as_text(content: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text and its encoding, which is detected unless the player has named it."""
    import chardet  # here, since it would cost every worker 2 MB and few ever read a file

    encoding = encoding or chardet.detect(content, max_bytes=len(content) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise Refused(_NOT_TEXT)
    try:
        text = content.decode(encoding)
    except LookupError:
        raise Refused(f"There is no encoding called “{encoding}”. Try utf-8 or cp1252.") from None
    except UnicodeError:
        raise Refused(f"This file is not in {name_of(encoding)}, or it was cut off. Choose another encoding.") from None
    return _without_padding(text), encoding


def _without_padding(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if re.search("[\x00-\x08\x0e-\x1f]", text):
        raise Refused(_NOT_TEXT)
    if not text.strip():
        raise Refused("This file is empty.")
    return text
