---
width: 5
height: 5
period: 2
dx: 1
dy: 0
transform: "F\\"
symmetry: C1
search_order: ~
new_state: ChooseAlive
max_cell_count: ~
reduce_max: false
rule_string: B3/S23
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
