models:
  - name: place_standings
    description: >
      place_standings(scores): the rows of `own_standings`, from a list of rows of `own_scores`. Each model is placed alone among the public ones.
