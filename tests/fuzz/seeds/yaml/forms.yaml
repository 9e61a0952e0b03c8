# A comment
title: Mates, "old" and new  # another
list:
- 1. e4 e5
-   two: -0.5
    lines: a text that
      goes on - here
    more:
      - [a, 'it''s', "b c", {d: [e f]}, []]

      - {}
folded: >
  One
  line#1

  and: another
literal: |-
  a
    b

  # c
 # A comment
"last": 'x'
