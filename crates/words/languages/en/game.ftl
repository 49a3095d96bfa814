## While playing

game-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
game-hints = { $hints ->
    [0] no hints
    [one] 1 hint
   *[other] { $hints } hints
}
game-streak = { $days ->
    [one] 1 day in a row
   *[other] { $days } days in a row
}
game-paused = Paused
game-floor = Floor { $floor } of { $floors }
game-cheeses-left = { $count ->
    [one] 1 cheese left
   *[other] { $count } cheeses left
}
game-keys-held = { $held } of { $all } keys
game-level = Level { $level }
game-daily = Daily maze, { $date }
game-share = Hedgerow { $date } { $stars } { $time }, { $moves } moves (shortest { $shortest }), { game-hints }, { game-streak }

hint-direction = Hint: go this way. Ask again for more
hint-stairs = Hint: take the stairs. Ask again for more
hint-fork = Hint: the way to the next fork
hint-path = { $search } hint: { game-moves } to the cheese
hint-route = Hint: { game-moves } to finish
hint-next-moves = Hint: the next { game-moves }
hint-wait = Hint: wait, and let the cat move
hint-portal = Hint: take the portal
hint-lost = No way to win from here. There was one { game-moves } ago

standing-first = Your first finish of this maze
standing-record = A new record! The old one was { $time }
standing-behind = Your best is { $time }
standing-unrecorded = This game sets no record

## Notices

notice-no-path = No path leads to the cheese in this maze.
notice-no-memory = There is not enough memory to search this maze.
notice-locked = The door is locked. Find its key.
notice-one-way = That door opens only from the other side.
notice-no-win = This puzzle cannot be won under its rules.
notice-too-many-states = This puzzle has too many positions to search, so there are no hints.
notice-level-locked = Finish level { $level } first.
notice-replaced = New maze. Undo brings back the last one.
notice-restarted = Restarted. Undo brings back your game.
notice-brought-back = Your game is back.
notice-restarted-helped = Restarted. The help that you had still counts. Undo brings back your game.
notice-game-kept = Your last game is kept under Continue.
notice-game-dropped = Continue keeps { $most } games, so the oldest has made room.
notice-draft-dropped = Continue keeps { $most } of each kind of work, so the oldest of this kind has made room.
notice-not-stored = That address names work that is not stored here. It may be finished, or on another device.
notice-no-lock = The data folder cannot be locked, so run only one copy at a time: { $reason }
notice-squares-only = This generator works only on squares, on one floor. What you had comes back with the next that you choose.
link-bad-date = a daily maze is named by its date, as in daily/2026-12-25
link-cut = the address is cut short or mistyped
notice-difficulty-missed = No maze of this kind and size has that difficulty, so this one is random.
notice-damaged = A saved file was damaged. It is kept as { $file }
notice-newer = A saved file is from a newer Hedgerow. It is kept as { $file }
notice-unread = A saved game could not be read just now. It is kept as { $file }
notice-cannot-save = The game goes on, but cannot be saved: { $reason }
notice-disk-full = The disk is full. The game goes on, but cannot be saved.
notice-read-only = The data folder is read-only. The game goes on, but cannot be saved.
notice-no-chinese-font = No font here has Chinese. Install Noto Sans CJK (fonts-noto-cjk on Debian and Ubuntu) and start again.
language-name = English

## Ways to play

way-free = Free play
way-free-about = Any maze, any size, with every option.
way-journey = Journey
way-journey-about = Levels that bring in one new thing at a time.
way-daily = Daily
way-daily-about = One maze a day, the same for everyone.
work-title = Continue
work-none = Games, drawings and books that you leave unfinished wait here.
work-games = Games
work-drafts = In the lab and on Print
work-drawing = Drawing
work-picture = Maze to print
work-worksheets = Worksheets
work-book = Book
work-progress = { game-moves } · { $time } · { $size }
work-size = { $size } cells
work-count = { $count ->
    [one] 1 maze
   *[other] { $count } mazes
}
work-open = Continue { $work }
work-discard = Throw away { $work }
work-really = Throw away
work-drawing-kept = Your drawing is kept under Continue.
work-kept = What you had here is kept under Continue.
work-unreadable = That work is damaged, or from a newer Hedgerow, and is left as it is.

## Worlds

world-plain = Plain
world-plain-about = Flat walls in the theme's own colours.
world-garden = Garden
world-garden-about = Clipped hedges, gravel paths and butterflies.
world-pond = Frozen pond
world-pond-about = Walls of ice in the falling snow.
world-kitchen = Kitchen
world-kitchen-about = Wooden rails on tiles, with the table laid.
world-cellar = Cellar
world-cellar-about = Old stone by the light of a lantern.
world-hive = Hive
world-hive-about = Wax, honey and busy bees.
world-tower = Tower
world-tower-about = Battlements high among the clouds.

## Themes

theme-light = Light
theme-dark = Dark
theme-high-contrast = High contrast
theme-classic = Classic

## Generators

algorithm-backtracker = Backtracker
algorithm-backtracker-about = Digs on until it is stuck, then backs up. Long, winding corridors.
algorithm-prim = Prim
algorithm-prim-about = Breaks a random wall round what is carved. Many short dead ends.
algorithm-prim-tiles = Prim on tiles
algorithm-prim-tiles-about = Opens whole tiles at random, and leaves solid blocks for walls.
algorithm-prim-frontier = Prim by frontier
algorithm-prim-frontier-about = Joins a random cell at the edge to the maze. The bushiest of all.
algorithm-kruskal = Kruskal
algorithm-kruskal-about = Joins scattered pieces at random until they are one.
algorithm-wilson = Wilson
algorithm-wilson-about = Adds random walks with their loops erased. Every maze is equally likely.
algorithm-aldous-broder = Aldous-Broder
algorithm-aldous-broder-about = Wanders until it has been everywhere. Slow, and perfectly fair.
algorithm-hunt-and-kill = Hunt and kill
algorithm-hunt-and-kill-about = Digs on until it is stuck, then hunts for a new place to start.
algorithm-growing-tree = Growing tree
algorithm-growing-tree-about = Grows from the newest cell or a random one. Both winding and bushy.
algorithm-eller = Eller
algorithm-eller-about = Builds one row at a time, and remembers only that row.
algorithm-sidewinder = Sidewinder
algorithm-sidewinder-about = Carves runs along each row, each with one way up.
algorithm-binary-tree = Binary tree
algorithm-binary-tree-about = Tosses a coin in each cell for one of two ways. It leans to a corner.
algorithm-division = Division
algorithm-division-about = Splits a room with a wall and a gap, then splits each half.

## Shapes and ends

shape-square = Squares
shape-square-about = Four ways out of each cell.
shape-hex = Hexagons
shape-hex-about = Six ways out of each cell, like a honeycomb.
shape-triangle = Triangles
shape-triangle-about = Three ways out of each cell, so every path zigzags.
shape-circle = Circle
shape-circle-about = Rings round a centre.
shape-octagon = Octagons
shape-octagon-about = Eight ways out of each octagon, and four out of the small squares between.

ends-corners = Corners
ends-corners-about = From the top left to the bottom right.
ends-farthest = Farthest apart
ends-farthest-about = Between the two places with the longest way between them.
ends-centre = Rim to centre
ends-centre-about = From the outside to the middle.
ends-random = Anywhere
ends-random-about = Between any two places.

## Searches

search-astar = A*
search-astar-about = Tries first the place whose cost so far plus estimate is least.
search-bfs = BFS
search-bfs-about = Spreads out in rings, one move further each time.
search-dijkstra = Dijkstra
search-dijkstra-about = Spreads out by cost, so it goes round mud where that is cheaper.
search-greedy = Greedy
search-greedy-about = Always heads for what looks nearest the goal. Quick, and easily fooled.
search-dfs = DFS
search-dfs-about = Follows one way to its end before it tries another.
search-bidirectional = Bidirectional
search-bidirectional-about = Spreads from both ends until the two meet.
search-jps = Jump points
search-jps-about = A* that leaps over open floor, and stops only where a turn could matter.
search-wall-follower = Wall follower
search-wall-follower-about = Keeps one hand on the wall. An island can trap it.
search-tremaux = Trémaux
search-tremaux-about = Marks each passage as it walks, and takes none more than twice.
search-dead-end-fill = Dead-end filling
search-dead-end-fill-about = Fills in every dead end until only the way through is left.

## Difficulty, among mazes of one size

difficulty-any = Any
difficulty-any-about = Whatever comes.
difficulty-1 = Very easy
difficulty-1-about = Heading for the cheese nearly always works.
difficulty-2 = Easy
difficulty-2-about = A few wrong turns look right.
difficulty-3 = Medium
difficulty-3-about = As hard as most mazes of its size.
difficulty-4 = Hard
difficulty-4-about = Many ways that look right are wrong.
difficulty-5 = Very hard
difficulty-5-about = The most misleading mazes of its size.

## Rules

rule-cat = Cat chase
rule-cat-about = After each of your moves the cat takes two steps toward you, sideways if it can. It never goes round a wall.
rule-ice = Ice
rule-ice-about = On ice you slide on until a wall or dry ground stops you.
rule-portals = Portals
rule-portals-about = A portal leads to the other with its letter, if you choose.
rule-one-way = One-way doors
rule-one-way-about = A door with an arrow opens only that way.
rule-locks = Locks
rule-locks-about = A key opens the gate with its shape.
rule-cheeses = Cheeses
rule-cheeses-about = Eat every cheese, in any order.
