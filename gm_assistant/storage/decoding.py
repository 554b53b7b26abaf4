"""Turns a file's bytes into text. Every file that the program reads comes through here."""

import json
import logging

from bs4.dammit import EncodingDetector, UnicodeDammit
from msgspec import Struct

from gm_assistant.engine.errors import DataError

# Its warning about bytes that are not text would be printed over the screen, and the error below says the same.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Decoded(Struct, frozen=True):
    text: str
    """With a plain newline for any line ending."""
    encoding: str


def decode(data: bytes) -> Decoded:
    """Read any kind of Unicode, the encoding that an XML file declares, or Windows' own code page."""
    encodings = [json.detect_encoding(data), EncodingDetector.find_declared_encoding(data), "windows-1252"]
    read = UnicodeDammit(data, user_encodings=[each for each in encodings if each])
    text = read.unicode_markup or ""
    if text and read.contains_replacement_characters:
        raise DataError("It is not text. If you edited it, save it again as UTF-8.")
    return Decoded(text.replace("\r\n", "\n").replace("\r", "\n"), read.original_encoding or "utf-8")
