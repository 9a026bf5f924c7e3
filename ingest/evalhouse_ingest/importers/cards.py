"""The tables of a Markdown page, those in HTML included, each with the text around it."""

import html
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from mdit_py_plugins.front_matter import front_matter_plugin

from evalhouse_ingest import limits
from evalhouse_ingest.errors import Rejected

CHARACTERS = 2_000_000
CELLS = 500_000
TABLES = 1_000
OPEN_TAGS = 400

_NEAR = 200  # Lines on each side of a table, in which its notes are looked for.
_TITLES = ("h1", "h2", "h3", "h4", "h5", "h6")
_CELLS = ("td", "th")
_RULE = re.compile(r"^[ \t>]*\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$", re.MULTILINE)
_STRAY_ROW = re.compile(r"\s*\|.*\|[ *]*\d+(?:\.\d+)?%?[ *]*\|")
_OF_NOTES = re.compile(r"notes?\b|settings|details|methodology", re.IGNORECASE)
_RAISED_MARK = re.compile(r"[*†‡§¶#$&^]{1,3}|\w|\d\d")
# What is left of markup where Markdown is not read, or a link has no target.
_LEFT_OVER = re.compile(r"\*\*(?=[^*]*\w)([^*]+)\*\*|\[([^\[\]^]+)\](?:\([^()]*\)|\[[^\[\]]*\])")
_ITALIC = re.compile(r"^\*(?! )(.*[^\\ ])\*(?=\.?$)")  # A whole line, whose first * marks no note.
_TAU = re.compile(r"\$?(?:\\?tau|τ)\$?(?:\^\{?|\[\^)(\d)[}\]]?\$?", re.IGNORECASE)
_PARSER = MarkdownIt("js-default", {"html": True}).disable("code").use(front_matter_plugin)


class Card(NamedTuple):
    lines: list[tuple[int, list[str]]]  # A cell that spans several is repeated in each.
    header_rows: int
    headings: tuple[str, ...]
    prose: tuple[str, ...]
    notes: tuple[str, ...]


def tables(text: str, line_break: str) -> Iterator[Card]:
    limits.enforce(len(text), CHARACTERS, "characters of Markdown; save a table so large as CSV")
    source = text.split("\n")
    page = BeautifulSoup(_as_html(text), "html.parser")
    _limit_nesting(page)
    found = page.find_all("table")
    limits.enforce(len(found), TABLES, "tables")
    texts = _texts(page, line_break)
    titles = [(_line(tag), tag.name, texts[id(tag)]) for tag in page.find_all(_TITLES)]
    rows_of = defaultdict(list)
    for row in page.find_all("tr"):
        rows_of[id(row.find_parent("table"))].append(row)
    prose = _prose(source, page, {line for line, _, _ in titles})
    defined = tuple(line for line in prose.values() if line.startswith("[^"))[:_NEAR]
    room = CELLS
    for table in found:
        lines = [*_spread(rows_of[id(table)], texts, room)]
        room -= sum(len(row) for _, row in lines)
        if not lines:
            continue
        first, last = _line(table), lines[-1][0]
        start, end = _section(first, titles, len(source))
        above = next((n for n in range(first - 1, max(start, first - 6), -1) if n in prose), 0)
        is_caption = above and prose[above][0].isalnum() and "|" not in prose[above]
        captions = [prose[above]] if is_caption else []
        captions += [texts[id(tag)] for tag in table.find_all("caption", limit=1)]
        near = range(max(start, first - _NEAR), min(end, last + _NEAR))
        nearest_first = (*range(last, last + _NEAR), *range(first, near.start, -1))
        yield Card(
            lines,
            _header_rows(rows_of[id(table)]),
            (*_titles_over(first, titles), *captions),
            tuple(prose[n] for n in near if n in prose),
            (*defined, *(prose[n] for n in nearest_first if n in prose)),
        )


def _as_html(text: str, depth: int = 0) -> str:
    """Rendered so that each block starts on the line that it has in the source."""
    source, references = text.split("\n"), dict[str, object]()
    tokens = _PARSER.parse(text, references)
    parts, line, columns, cells = [], 0, 0, list[str]()
    for position, token in enumerate(tokens):
        if token.map and token.map[0] > line:
            parts.append("\n" * (token.map[0] - line))
            line = token.map[0]
        is_verbatim = token.type in ("fence", "html_block") and "<!--" not in token.content
        if is_verbatim and depth < 1 and _RULE.search(token.content):
            # A tool's table is often pasted as code, or straight after a <div>.
            spaced = re.sub(r"(?m)^[^|\n]*$", "", token.content)
            part = "\n" * (token.type == "fence") + _as_html(spaced, depth + 1)
        elif token.type in ("fence", "front_matter"):
            part = ""
        elif token.type == "html_block":
            part = token.content.rstrip("\n")
        elif token.type == "inline":
            part = _PARSER.renderer.render([token], _PARSER.options, references)
        else:
            part = {1: f"<{token.tag}>", -1: f"</{token.tag}>"}.get(token.nesting, "")
        if token.type == "tr_open":
            cells = escapedSplit(source[line].strip(" \t>").removeprefix("|"))
            is_header = tokens[position - 1].type == "thead_open"
            columns = len(cells) - (not cells[-1].strip()) if is_header and cells else columns
            if "|" not in source[line]:  # A note straight under the table.
                part = "</table><div>"
        elif token.type == "tr_close":  # The parser drops the cells of a row that has too many.
            part = (
                "".join(f"<td>{html.escape(c)}</td>" for c in cells[columns:] if c.strip()) + part
            )
        parts.append(part)
        line += part.count("\n")
    return "".join(parts)


def _limit_nesting(page: BeautifulSoup) -> None:
    depths = {id(page): 0}
    for tag in page.find_all():
        depths[id(tag)] = depths[id(tag.parent)] + 1
        limits.enforce(depths[id(tag)], OPEN_TAGS, f"tags left open, at line {_line(tag)}")


def _texts(page: BeautifulSoup, line_break: str) -> dict[int, str]:
    """The text of each cell and title, by the tag's id. A raised mark is written as `[^mark]`."""
    pieces: dict[int, list[str]] = defaultdict(list)
    for node in page.descendants:
        if type(node) is NavigableString:
            piece = str(node)
            if any(map(_is_mark, islice(node.parents, 2))):  # It may be a link to its note.
                piece = f"[^{piece.strip()}]"
            elif node.parent and node.parent.name in ("s", "del"):
                piece = f"{piece} (struck out)"
        elif isinstance(node, Tag) and node.name in ("br", "p", "div", "li"):
            piece = line_break
        elif isinstance(node, Tag) and node.name in ("sub", "small", "sup") and not _is_mark(node):
            piece = " "
        else:
            continue
        holder = next(
            (tag for tag in node.parents if tag.name in (*_CELLS, *_TITLES, "caption")), None
        )
        if holder is not None:
            pieces[id(holder)].append(piece)
    texts: dict[int, str] = defaultdict(str)
    for tag, written in pieces.items():
        text = _LEFT_OVER.sub(lambda found: found[1] or found[2], "".join(written))
        lines = (" ".join(line.split()) for line in _TAU.sub(r"τ\1", text).split(line_break))
        texts[tag] = line_break.join(filter(None, lines))
    return texts


def _is_mark(tag: Tag) -> bool:
    return tag.name == "sup" and bool(_RAISED_MARK.fullmatch((tag.string or "").strip()))


def _spread(rows: list[Tag], texts: dict[int, str], room: int) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with those that span several rows or columns repeated."""
    carried: dict[int, dict[int, str]] = defaultdict(dict)
    for number, row in enumerate(rows):
        cells, column = carried.pop(number, {}), 0
        for cell in _cells(row):
            while column in cells:
                column += 1
            wide, tall = _span(cell, "colspan"), min(_span(cell, "rowspan"), len(rows) - number)
            room -= wide * tall
            limits.enforce(CELLS - room, CELLS, "cells in a page's tables")
            spanned = dict.fromkeys(range(column, column + wide), texts[id(cell)])
            cells |= spanned
            for below in range(number + 1, number + tall):
                carried[below] |= spanned
        if any(cells.values()) or not number:
            yield _line(row), [cells.get(n, "") for n in range(max(cells, default=-1) + 1)]


def _cells(row: Tag) -> Iterator[Tag]:
    """A cell that was left open holds the next one."""
    for cell in row.find_all(_CELLS, recursive=False):
        yield cell
        yield from _cells(cell)


def _span(cell: Tag, attribute: str) -> int:
    digits = re.match(r"\d{1,4}", str(cell.get(attribute, "")))
    return max(int(digits[0]), 1) if digits else 1


def _header_rows(rows: list[Tag]) -> int:
    """The first row, and as many more as its cells span."""
    return max((_span(cell, "rowspan") for cell in _cells(rows[0])), default=1)


def _prose(source: list[str], page: BeautifulSoup, titles: set[int]) -> dict[int, str]:
    """The lines outside tables and titles, as typed, for a parser takes a note's * for a bullet."""
    taken = titles | {
        _line(tag) for tag in page.find_all(("tr", *_CELLS)) if tag.find_parent("table")
    }
    in_view = {_line(tag) for tag in page.find_all("p")}
    prose = {}
    for number, typed in enumerate(source, 1):
        if number in taken or _RULE.match(typed):
            if number not in taken and number - 1 not in taken and number - 1 in in_view:
                raise Rejected(
                    f"line {number - 1}: the header and the line under it differ in columns"
                )
            continue
        if number in in_view and _STRAY_ROW.match(typed):
            raise Rejected(
                f"line {number}: a row stands apart from its table; remove the blank line"
            )
        text = re.sub(r"<sup>(\d\d?|[a-z])</sup>", r"[^\1]", typed[:2_000])
        text = _LEFT_OVER.sub(lambda found: found[1] or found[2], re.sub(r"<[^<>]*>", "", text))
        text = _ITALIC.sub(r"\1", html.unescape(text).strip().lstrip(">•-_ \t"))
        if text := text.replace("\\", "").lstrip("`"):
            prose[number] = text
    return prose


def _line(tag: Tag) -> int:
    return tag.sourceline or 0


def _section(line: int, titles: list[tuple[int, str, str]], last: int) -> tuple[int, int]:
    """From the title above a line to the next one that does not head its notes."""
    position = bisect(titles, (line,))
    ends = (at for at, _, text in titles[position:] if not _OF_NOTES.search(text))
    return titles[position - 1][0] if position else 0, next(ends, last + 1)


def _titles_over(line: int, titles: list[tuple[int, str, str]]) -> list[str]:
    """The widest first."""
    over: dict[str, str] = {}
    for _, level, text in titles[: bisect(titles, (line,))]:
        if text:
            over = {wider: title for wider, title in over.items() if wider < level} | {level: text}
    return [*over.values()]
