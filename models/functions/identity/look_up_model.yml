models:
  - name: look_up_model
    description: "look_up_model(label): the quick first half of `find_model`. One row if the spelling is a known one, else none. `meanings` lists every model that it could stand for."
