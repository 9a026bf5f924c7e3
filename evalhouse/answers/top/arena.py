"""The leaders of one Arena board, as Arena ranks them."""

from typing import Any

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.answers.top.filtering import FACTS, narrowed
from evalhouse.answers.top.question import Question
from evalhouse.words import listed
from evalhouse_ingest.errors import WrongCall
from evalhouse_ingest.seeds import letters

MEANING = (
    "A rating comes from people's votes between two answers. It enters no standing or composite."
)
# The board that Arena itself shows first.
_MAIN_ARENA = "text_style_control"


def ask(question: Question, typed: str) -> Answer:
    if question.version or question.own:
        raise WrongCall("Arena takes neither --version nor --own")
    boards = question.release.rows(
        f"""select arena, category,
            max(published_on) filter ({f"published_on <= '{question.as_of}'" if question.as_of else "is_latest"})
                as published_on,
            min(published_on) as first_on
        from arena_ratings {"" if question.as_of else "where is_latest"}
        group by arena, category
        order by arena not like 'text%', 3 desc, arena != '{_MAIN_ARENA}', arena, category"""
    )
    board = (
        _board(boards, typed) if boards else dict.fromkeys(("arena", "category", "published_on"))
    )
    ranked = question.release.relation(
        f"""select rank, model_id, model_label, configuration, effort, rating, rating_lower, rating_upper, votes,
            arena, category, published_on, provenance, open_weights, organisation, {FACTS}
        from arena_ratings left join {question.models} using (model_id)
        where arena = $arena and category = $category and published_on = $published_on""",
        {key: board[key] for key in ("arena", "category", "published_on")},
    ).project("* replace (coalesce(name, model_label) as name)")
    why_empty = "This release has no Arena ratings."
    if boards:
        why_empty = f"The first such board in this release was published on {board['first_on']}."
    rows, notes, warnings = narrowed(
        question, ranked, "rank, rating desc, model_label", why_empty, "listing"
    )
    title = "Arena"
    if board["published_on"]:
        title += f" {board['arena']}, {board['category']}, as published on {board['published_on']}"
        others = dict.fromkeys(
            other["arena"] for other in boards if other["arena"] != board["arena"]
        )
        notes += [f"Other arenas, not comparable: {listed([*others], 10)}."] * bool(others)
    return Answer(rows, title.replace("_", " "), [*notes, MEANING], warnings, "arena")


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
