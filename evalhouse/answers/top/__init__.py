"""Who leads: overall, in a category, on a benchmark or in Arena."""

from collections.abc import Mapping

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.answers.top.question import Question
from evalhouse.release import Release
from evalhouse_ingest.errors import WrongCall
from evalhouse_ingest.seeds import letters


def ask(release: Release, subject: str, options: Mapping[str, object]) -> Answer:
    from evalhouse.answers.top import arena, benchmark, composite, standings

    question = Question.checked(release, options)
    first, _, rest = subject.strip().partition(" ")
    scopes = finding.scopes(release)
    scope = scopes.get(letters(subject) or subject.strip())
    if question.has("provisional") and (question.version or not scope):
        raise WrongCall("--provisional goes with overall or a category, and without --version")
    if not scope and first.lower() != "arena":
        return benchmark.ask(question, subject, also=[*scopes.values(), "arena"])
    if question.has("max_cost"):
        raise WrongCall(
            "--max-cost is the cost of a run, so it needs a benchmark; --max-price is the list price"
        )
    if not scope:
        return arena.ask(question, rest)
    if question.version:
        return composite.ask(question, scope, question.version)
    return standings.ask(question, scope)
