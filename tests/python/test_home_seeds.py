"""Reading the home's seeds/ as people save it."""

from datetime import date

import pytest

from evalhouse_ingest.errors import Failure
from evalhouse_ingest.land import home_seeds


def models(folder, text):
    (folder / "models.csv").write_text(text)
    return home_seeds.read(folder)["home_models"]


@pytest.mark.parametrize("size", ["1500M", "1.5b", "1.5 billion", "0.0015T", "1.5e9", '"1,500,000,000"'])  # fmt: skip
def test_a_size_is_read_with_its_unit(tmp_path, size):
    [row] = models(tmp_path, f"model,parameters\nzed,{size}\n")
    assert row.parameters == 1_500_000_000


def test_a_spreadsheets_headings_and_marks_are_read(tmp_path):
    [row] = models(
        tmp_path, "Model;Input price;Release date;Size;Notes\nzed;$0,25;24.11.2025;1,5B;x\n"
    )
    assert (row.released_on, row.parameters) == (date(2025, 11, 24), 1.5e9)
    assert [price.input_price_usd for price in home_seeds.prices(tmp_path)] == [0.25]


def test_context_abilities_and_retirement_are_read(tmp_path):
    [row] = models(tmp_path, "model,Context window,image_input,retires_on\nzed,1M,no,2031-01-31\n")
    assert (row.context_tokens, row.image_input, row.retires_on) == (1e6, False, date(2031, 1, 31))


def test_a_line_with_only_prices_does_not_reach_the_release(tmp_path):
    assert models(tmp_path, "model,input_price_usd,notes\nzed,1,our deal\n") == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("model,parameters\nzed,35", "line 2: parameters is '35'; write the total with its unit"),
        ("model,parameters\nzed,8x7B", "line 2: parameters is '8x7B'"),
        ("model,price\nzed,3", "line 2: nothing is said of zed; fill in any of input_price_usd"),
        ("model,context\nzed,128", "line 2: context_tokens is '128'; write a count of tokens"),
        ("model,input_price\nzed,-3", "line 2: input_price_usd is '-3'"),
        ("model,date\nzed,2062-01-01", "line 2: released_on is 2062-01-01"),
        ("model,date\nzed,01/02/2026", "line 2: released_on '01/02/2026' is ambiguous"),
        ("model,size,params\nzed,7B,8B", "line 2: two columns give parameters"),
        ("model,size\nzed,", "line 2: nothing is said of zed"),
    ],
)
def test_what_is_unclear_is_refused_by_place(tmp_path, text, cause):
    with pytest.raises(Failure, match=f"models.csv: {cause}"):
        models(tmp_path, text)


def test_only_files_that_nothing_reads_are_reported(tmp_path):
    for name in ("benchmark_catalog.csv", ".DS_Store", "~$models.csv", "Models.xlsx", "todo"):
        (tmp_path / name).touch()
    assert home_seeds.unknown_files(tmp_path) == [
        f"{tmp_path / 'Models.xlsx'} is not read; save it as models.csv.",
        f"{tmp_path / 'todo'} is not read; seeds are {', '.join(home_seeds.FILES)}.",
    ]


def test_an_unknown_column_is_named_and_stops_nothing(tmp_path):
    (tmp_path / "models.csv").write_text("model,size,vision,notes\nzed,7B,yes,ours\n")
    assert "7000000000" in str(home_seeds.read(tmp_path))
    [message] = home_seeds.unknown_files(tmp_path)
    assert "models.csv: column 'vision' is not read" in message
