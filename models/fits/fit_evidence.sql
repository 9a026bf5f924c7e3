{{ config(materialized='table_in_place') }}

{{ fit_evidence(ref('leaderboards'), ref('axes'), ref('benchmarks'), ref('benchmark_families'), ref('anchors')) }}
