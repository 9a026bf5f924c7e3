-- Both sides of an alias pass through the rules, so one row covers every spelling of each.
with recursive written as (
    {{ with_users_rows('aliases') }}
),

parsed as (
    select
        labels.label,
        names.model_id,
        names.written_id
    from (select distinct unnest([alias, model]) as label from written) as labels,
        {{ ref('parse_model_name').identifier }}(labels.label) as names
),

-- An alias to itself keeps a name apart, even from the snapshot that its date would join.
by_id as (
    select
        written.*,
        aliases.model_id as named_id,
        aliases.written_id = targets.written_id as is_to_itself,
        case when is_to_itself then aliases.written_id else aliases.model_id end as alias_id,
        case when is_to_itself then targets.written_id else targets.model_id end as model_id,
        coalesce(written.source, written.valid_from::text, written.valid_to::text) is null
        and written.exact is not true as is_general
    from written
    inner join parsed as aliases on written.alias = aliases.label
    inner join parsed as targets on written.model = targets.label
),

-- A user who joins two names the other way round replaces the packaged row.
kept as (
    select by_id.*
    from by_id
    anti join by_id as reversed
        on
            by_id.model_id = reversed.alias_id and by_id.alias_id = reversed.model_id
            and reversed.is_users and reversed.is_general and not by_id.is_users
),

general as (
    select
        alias_id,
        arg_max(model_id, (is_users, model_id)) as model_id
    from kept
    where is_general
    group by alias_id
),

-- A target may itself be an alias, as gpt-5 is. A circle is followed once round.
chains as (
    select
        alias_id,
        model_id,
        1 as hops
    from general
    union all
    select
        chains.alias_id,
        general.model_id,
        chains.hops + 1 as hops
    from chains
    inner join general on chains.model_id = general.alias_id
    where chains.model_id not in (chains.alias_id, general.model_id) and chains.hops < 10
),

ends as (
    select
        alias_id,
        arg_max(model_id, hops) as model_id
    from chains
    group by alias_id
),

-- The sources' names are parsed only if the home has aliases.
public_labels as (
    select model_label from (
        select model_label from {{ ref('int_labels') }}
        union
        select model_label from {{ ref('stg_offers') }}
    )
    where exists (
        select 1 from written
        where written.is_users
    )
),

public_names as (
    select unnest([names.model_id, names.written_id]) as name_id
    from public_labels,
        {{ ref('parse_model_name').identifier }}(public_labels.model_label) as names
    union all
    select unnest([named_id, model_id]) as name_id
    from by_id
    where not is_users
)

select
    kept.alias_id,
    coalesce(ends.model_id, kept.model_id) as model_id,
    kept.source,
    kept.valid_from,
    kept.valid_to,
    kept.effort,
    kept.reason,
    kept.is_users,
    case when kept.exact then kept.alias end as exact_label
from kept
left join ends on kept.model_id = ends.alias_id
-- A home's alias for a name that nobody has published may be a code name. It stays in the private store.
where kept.named_id in (select public_names.name_id from public_names)
order by kept.alias_id, kept.is_users, kept.source, kept.valid_from, exact_label
