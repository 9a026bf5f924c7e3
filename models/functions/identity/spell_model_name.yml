models:
  - name: spell_model_name
    description: "spell_model_name(label): a step of `parse_model_name`. One row with a name's id as it is written, its date (`stamp`), the id without the date (`undated_id`) and without a word such as preview (`stem`), and its run settings."
