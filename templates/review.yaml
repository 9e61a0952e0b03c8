# The house style of the 1940s.
