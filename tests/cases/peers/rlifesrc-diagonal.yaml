---
width: 6
height: 6
period: 2
dx: 0
dy: 0
transform: Id
symmetry: D2/
search_order: ~
new_state: ChooseAlive
max_cell_count: ~
reduce_max: false
rule_string: B36/S125
diagonal_width: ~
skip_subperiod: true
skip_subsymmetry: false
known_cells:
  - coord:
      - 0
      - 0
      - 0
    state: 0
backjump: false
