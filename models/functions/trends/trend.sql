{{ config(parameters="trend_subject := 'overall', since := null, until := null") }}

{{ trend_rows('select trend_subject::text as subject, since::date as first_on, until::date as last_on') }}
