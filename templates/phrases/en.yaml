# Stock phrases. A text with | in it has a form for one and a form for more.
white-to-play: White to play
black-to-play: Black to play
white: White
black: Black
white-side: White
black-side: Black
or: or
# Goals. {side} is the solver and {other} the opponent.
goal-mate: "{side} mates"
goal-mate-in: "{side} mates in {n}"
goal-material: "{side} wins {prize}"
goal-win: "{side} to play and win"
goal-draw: "{side} to play and draw"
goal-lose: "{side} to play, {other} wins"
goal-best-move: "Find {side}’s best move"
goal-stalemate: "{side} forces stalemate"
goal-perpetual-check: "{side} gives perpetual check"
goal-defend: "{side} to play and defend"
goal-threat: "What does {side} threaten?"
goal-all-moves: "Find all {side}’s moves"
goal-all-captures: "Find all {side}’s captures"
goal-all-checks: "Find all {side}’s checks"
goal-all-mates: "Find all {side}’s mates"
goal-captures-of: "Find all {side}’s captures of the man on {square}"
goal-from-square: "{goal} from {square}"
goal-notation: "How is {side}’s move written?"
goal-is-check: "Is {side} in check?"
goal-is-checkmate: "Is {side} checkmated?"
goal-is-stalemate: "Is {side} stalemated?"
goal-can-castle: "Can {side} castle?"
goal-can-castle-short: "Can {side} castle short?"
goal-can-castle-long: "Can {side} castle long?"
# Mates are counted in these words, and past them in figures.
numbers: one two three four five six seven eight nine ten
prize-material: material
prize-pawn: a Pawn
prize-exchange: the Exchange
prize-piece: a piece
prize-rook: a Rook
prize-queen: the Queen
prize-points: "{n} point|{n} points"
# Under a diagram.
points: "{n} point|{n} points"
given: "First play {moves}."
hint: "Hint:"
position-after: "After {moves}"
"yes": "Yes"
"no": "No"
# In the key.
solutions: Solutions
solutions-on-page: "Solutions on page {page}"
and-wins: and wins
and-wins-prize: "and wins {prize}"
and-draws: and draws
also: "Also {moves}"
threatens: "The threat is {moves}"
no-moves: None
no-solution: No solution is given
# On the page.
contents: Contents
index: Index
themes: Themes
players: Players
diagram: "Diagram {n}"
by: "by {author}"
version: Version
score: Score
failed: Failed
field-name: Name
field-class: Class
field-date: Date
