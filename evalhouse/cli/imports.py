"""`evalhouse imports`: list or remove what was imported."""

from argparse import ArgumentParser

from evalhouse.cli import options, output, progress
from evalhouse.warehouse import Warehouse
from evalhouse.words import listed


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--remove", nargs="+", action="extend", metavar="NAME", help="take these out of use"
    )
    options.add_format(parser)


def run(warehouse: Warehouse, remove: list[str] | None, format: str) -> None:
    if remove:
        progress.show()
        warehouse.remove_import(*remove)
    elif format != "table":
        output.show(warehouse.imports(), format)
    elif imports := warehouse.imports().to_dicts():
        output.table(
            [
                {
                    "name": row["name"],
                    "imported": row["imported_at"].date(),
                    "from": ", ".join(row["tools"]),
                    **{
                        key: row[key]
                        for key in ("files", "results", "models", "questions", "problem")
                    },
                }
                for row in imports
            ]
        )
        if earlier := [row["name"] for row in imports if row["lacks_questions"]]:
            output.note(
                f"An earlier evalhouse imported {listed(earlier)}. Importing the files again would"
                " add their questions, so that `compare` can pair the runs."
            )
        output.note("Remove one with `evalhouse imports --remove NAME`.")
    else:
        output.note("Nothing is imported. Start with `evalhouse import PATH`.")
