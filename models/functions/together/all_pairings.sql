{{ config(parameters='compared_sides') }}

select {{ no_paired_columns() }}
where false
