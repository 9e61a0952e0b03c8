content:
  - text: |
      He said "it's 'even' now" - then left --- at 2*3*4 \*sharp\* \@home, {plain P-K4} & <so>.
