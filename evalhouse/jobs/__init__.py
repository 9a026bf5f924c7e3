"""The jobs that change a home: running dbt, and publishing what it has tested."""
