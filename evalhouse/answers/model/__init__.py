"""All that is known of one model, as one table whose `section` column says what each row is."""

from functools import reduce

from duckdb import DuckDBPyRelation as Relation

from evalhouse.answers import finding
from evalhouse.answers.answer import Answer
from evalhouse.answers.model import summary
from evalhouse.release import Release

_RESULTS = """
    select axis_id, score, effort, placed.rank, placed.cohort_size, provenance, source, source_url,
        axes.name as axis_name, axes.category, is_superseded, stderr, placed.percentile, scores.unit, cost_usd,
        cost_basis, configuration, provenance_class, unranked_reason, source_page_url, score_id,
        axes.benchmark_id, counts, no_model_newer_than, board_state, caveat,
        case
            when placed.rank is not null then why_not_counted
            when unranked_reason is not null then unranked_reason
            when axes.cohort_size > 0 then 'another run is used'
            else 'no public model has a comparable result'
        end as why_not_counted,
        scores.model_label, import_name, metric, scores.model_id != $id as is_your_run
    from all_scores() as scores
    left join all_axes() as axes using (axis_id)
    left join (select * exclude (model_id, axis_id) from placed_results()) as placed using (score_id)
    where $id in (scores.model_id, linked_model_id)
    order by is_your_run, axis_id, placed.rank, score desc, score_id"""

_SECTIONS = {
    "model": "select * exclude (model_id) from all_models() where model_id = $id",
    "standings": """
        select * exclude (model_id, is_own, families) from all_standings()
        left join (select scope, count(*) as cohort_size from standings group by scope) using (scope)
        where model_id = $id order by scope != 'overall', scope""",
    "offers": """
        select seller, is_maker, input_price_usd, output_price_usd, cached_input_price_usd, context_tokens,
            valid_from, valid_to, is_current, retires_on, source, model_label, snapshot_id
        from offers where model_id = $id
        order by not is_current, not is_maker, output_price_usd, input_price_usd, seller, valid_from""",
    "scores": _RESULTS,
    "composites": """
        select version, category, composite, rank, benchmarks_present, benchmarks_canonical,
            vendor_claims, leave_one_out_low, leave_one_out_high
        from all_composites() where model_id = $id order by version, category""",
    "arena": """
        select arena, model_label, rating, rank, published_on from arena_ratings
        where is_latest and category = 'overall' and model_id = $id order by arena, model_label, rating""",
}

_COMPOSITE_PARTS = {
    "components": """
        select version, category, benchmark_id, score, percentile, cohort_size, provenance
        from composite_components where model_id = $id order by version, category, benchmark_id""",
    "missing": """
        select version, category, list(benchmark_id order by benchmark_id) as missing_benchmarks
        from composite_versions
        anti join (from composite_components where model_id = $id) using (version, category, benchmark_id)
        where $id in (select model_id from models)
        group by all order by version, category""",
}

_SERIES = """
    select axis_id, axes.name as axis_name, configuration, steps.step, steps.model_id as step_model_id,
        score, stderr, change, change_error, exceeds_error,
        nearest_model_id, models.name as nearest_name, nearest_score
    from own_series as steps
    left join all_axes() as axes using (axis_id)
    left join models on nearest_model_id = models.model_id
    where steps.series = (select series from all_models() where model_id = $id)
    order by axis_id, configuration, steps.step"""


def ask(release: Release, typed: str, composite_parts: bool) -> Answer:
    model = finding.model(release, typed)

    def section(name: str, query: str) -> Relation:
        labelled = f"select '{name}' as section, $id as model_id, * from ({query})"
        return release.relation(labelled, {"id": model.model_id}).materialize()

    queries = _SECTIONS | (_COMPOSITE_PARTS if composite_parts else {})
    tables = {name: section(name, query) for name, query in queries.items()}
    sections = {name: tables[name].to_dicts() for name in summary.SECTIONS}
    if sections["model"][0]["series"]:
        tables["series"] = section("series", _SERIES)
    title, *verdict = summary.lines(sections)
    return Answer(
        reduce(Relation.union_by_name, tables.values()),
        title,
        warnings=[*summary.warnings(model, sections)],
        tables=tables,
        summary=verdict,
    )
