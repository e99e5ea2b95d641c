---
width: 6
height: 6
period: 1
dx: 0
dy: 0
transform: Id
symmetry: C1
search_order: ~
new_state: ChooseAlive
max_cell_count: ~
reduce_max: false
rule_string: B36/S23
diagonal_width: 3
skip_subperiod: true
skip_subsymmetry: false
known_cells:
  - coord:
      - 0
      - 0
      - 0
    state: 0
backjump: false
