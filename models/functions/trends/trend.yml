models:
  - name: trend
    description: "trend(trend_subject := 'overall', since := null, until := null): the rows of `trends` for any scope or axis id, and any period."
