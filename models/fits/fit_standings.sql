{{ config(materialized='table_in_place') }}

with members as (
    {{ scope_members(ref('leaderboards'), ref('axes'), ref('models')) }}
)

select * from (
    {{ standings_of(ref('standing_evidence'), 'members', ref('difficulties'), ref('release')) }}
)
