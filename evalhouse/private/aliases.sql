-- The release holds the home's aliases for public names. This adds the others, such as code names.
-- The table hides the release's, so `resolve_model` and every answer in the home use them too.
create table private.model_aliases as
with recursive written as (
    select
        own.*,
        -- An alias to itself keeps a name apart, as in the release.
        aliases.written_id = as_written.written_id as is_to_itself,
        case when is_to_itself then aliases.written_id else aliases.model_id end as alias_id,
        case when is_to_itself then aliases.written_id else targets.rule_id end as target_id,
        case when is_to_itself then aliases.written_id else targets.model_id end as model_id
    from private.own_aliases as own,
        parse_model_name(own.alias) as aliases,
        parse_model_name(own.model) as as_written,
        resolve_model(own.model) as targets
    where
        own.source is distinct from 'own'
        and not exists (
            select 1 from evalhouse.model_aliases as published
            where published.is_users and published.alias_id in (aliases.model_id, aliases.written_id)
        )
),

-- One code name may lead to another. A circle is cut short.
chains as (
    select
        target_id,
        target_id as reached_id,
        model_id,
        0 as hops
    from written
    union
    select
        chains.target_id,
        written.target_id as reached_id,
        written.model_id,
        chains.hops + 1 as hops
    from chains
    inner join written on chains.reached_id = written.alias_id
    where coalesce(written.source, written.valid_from::text, written.valid_to::text) is null and chains.hops < 10
)

select * from evalhouse.model_aliases
union all by name
select
    alias_id,
    (
        select arg_max(chains.model_id, (chains.hops, chains.model_id)) from chains
        where chains.target_id = written.target_id
    ) as model_id,
    source,
    valid_from,
    valid_to,
    effort,
    true as is_users
from written;

comment on table private.model_aliases
is 'The release''s aliases, and the home''s aliases for names that are not public.';
