"""Outside text as LaTeX that plain pdflatex compiles, and never obeys."""

import re
import unicodedata

from evalhouse.cli import output

_SPECIAL = {letter: f"\\{letter}" for letter in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    "±": r"$\pm$",
    "†": r"\dag{}",
    "τ": r"$\tau$",
    "²": r"\textsuperscript{2}",
    "³": r"\textsuperscript{3}",
}
_ACCENTS = {
    "\u0300": "`",
    "\u0301": "'",
    "\u0302": "^",
    "\u0303": "~",
    "\u0308": '"',
    "\u030b": "H",
    "\u030c": "v",
}


def text(outside: str) -> str:
    letters = unicodedata.normalize("NFC", output.printable(outside))
    return re.sub("-(?=-)", "-{}", "".join(map(_letter, letters)))  # Or two would become a dash.


def _letter(letter: str) -> str:
    """One that the default fonts lack is written as its code point, so that no two names merge."""
    if letter in _SPECIAL or letter.isascii():
        return _SPECIAL.get(letter, letter)
    base, *accents = list(unicodedata.normalize("NFD", letter))
    if base.isascii() and base.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
        return f"\\{_ACCENTS[accents[0]]}{{{base}}}"
    return f"[U+{ord(letter):04X}]"
