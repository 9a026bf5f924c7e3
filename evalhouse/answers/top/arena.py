"""The leaders of one Arena board, as Arena ranks them."""

from typing import Any

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.answers.top import evidence, verdict
from evalhouse.answers.top.question import Question
from evalhouse.answers.top.shortlist import Shortlist
from evalhouse.words import listed
from evalhouse_ingest.errors import WrongCall
from evalhouse_ingest.seeds import letters

# The board that Arena itself shows first.
_MAIN_ARENA = "text_style_control"


def ask(question: Question, typed: str) -> Answer:
    if question.version or question.has("own"):
        raise WrongCall("Arena takes neither --version nor --own")
    boards = question.release.rows(
        f"""select arena, category, min(published_on) as first_on
        from arena_ratings {"" if question.as_of else "where is_latest"}
        group by arena, category
        order by arena not like 'text%',
            max(published_on) filter (published_on <= '{question.as_of or "infinity"}') desc,
            arena != '{_MAIN_ARENA}', arena, category"""
    )
    board, why_empty = {"arena": "", "category": ""}, "This release has no Arena ratings."
    if boards:
        board = _board(boards, typed)
        why_empty = f"The first such board in this release was published on {board['first_on']}."
    found = Shortlist(question, "top_arena", board["arena"], board["category"])
    answer = found.answer("arena", "Arena", why_empty, "listing")
    if not found.rows:
        return answer
    title = "Arena {arena}, {category}, as published on {published_on}".format_map(found.rows[0])
    others = [*dict.fromkeys(each["arena"] for each in boards if each["arena"] != board["arena"])]
    caveats = question.release.column(
        "select caveat from feed_health where source = 'lmarena' and feed = $arena",
        {"arena": board["arena"]},
    )
    tables = {"credit": evidence.credit(question, ["lmarena"])} if question.wants_evidence else {}
    return answer._replace(
        title=title.replace("_", " "),
        summary=verdict.verdict(question, found.rows, lambda row: verdict.number(row["rating"])),
        notes=[*answer.notes, *[f"Other arenas: {listed(others, 10)}."] * bool(others)],
        warnings=[*answer.warnings, *(text for text in caveats if text and not question.as_of)],
        tables={**answer.tables, **tables},
    )


def _board(boards: list[dict[str, Any]], typed: str) -> dict[str, Any]:
    """By arena, by category, or by both. Of several, the first."""
    names = [
        *((f"{board['arena']} {board['category']}", board) for board in boards),
        *((board["arena"], board) for board in boards if board["category"] == "overall"),
        *((board["category"], board) for board in boards),
    ]
    for name, board in names:
        if letters(name) == (letters(typed) or "overall"):
            return board
    offers = {letters(name): name for name, _ in names[len(boards) :]} or {
        letters(name): name for name, _ in names
    }
    raise WrongCall(finding.unknown("Arena board", typed, offers))
