## The screen

lab-activity-race = Search
lab-activity-carve = Generate
lab-activity-edit = Edit
lab-maze = Maze
lab-maze-title = Choose a maze
lab-maze-new = New maze…
lab-maze-new-about = Any generator, shape and size.
lab-maze-room = Empty room
lab-maze-room-about = Open floor in tiles, where moves can also be diagonal.
lab-maze-grid = Empty grid
lab-maze-grid-about = This shape and size, with no walls yet.
lab-maze-file = Open a file…
lab-maze-file-about = Text, a map or a picture. You can also paste one.
lab-maze-game = The game's maze
lab-maze-game-about = The one that is open in Play.
lab-outdated = The maze has changed, and your walk no longer leads through it. Undo brings it back.
lab-view = View
lab-numbers = Numbers in the cells
lab-heat = Heat map of the distance from the start
lab-diagonal = Diagonal moves
lab-zoom-in = Zoom in
lab-zoom-out = Zoom out
lab-zoom-fit = Whole maze
lab-share = Save
lab-share-title = Save, play or print
lab-share-gif = Animated GIF
lab-share-gif-about = The whole run, for slides.
lab-share-kind = Pictures as
lab-share-step = Picture of this step
lab-share-step-about = The lanes as they are zoomed, for a report.
lab-share-chart = Chart
lab-share-chart-about = Each search's frontier, with axes.
lab-share-table = Table
lab-share-table-about = The results as CSV, for a spreadsheet.
lab-share-run = This run
lab-share-run-about = Opens again without the programs, also in a browser.
lab-share-maze = Maze file
lab-share-maze-about = Opens again with its mud, water and ends.
lab-share-play = Play this maze
lab-share-play-about = Walk it yourself.
lab-share-print = Print this maze
lab-share-print-about = As a picture or a worksheet.
lab-unplayable = No path leads to the cheese, so this maze cannot be played yet.
lab-too-large = The lab takes mazes of up to 1024×1024 cells.
lab-add = Add a search
lab-remove = Take out of the race
lab-change = Change
lab-change-named = Change { $name }
lab-choose-search = Choose a search
lab-choose-generator = Choose a generator
lab-done = Done
lab-another = Another maze
lab-heuristic = Estimate of the rest, h
lab-heuristic-grid = Grid distance
lab-heuristic-euclidean = Straight line
lab-heuristic-manhattan = Manhattan
lab-heuristic-zero = Zero
lab-weight = Weight of h
lab-weight-about = Above 1, h overestimates: A* hurries, and can miss the shortest path in a maze with loops.
lab-board = { $name } on the maze
lab-editor = Maze editor. The cursor is at { $at }. Arrows move it, R picks the next wall, Enter uses the tool.
lab-player = You
lab-player-about = Your own walk, move by move.

## Playback and editing

lab-play = Play
lab-pause = Pause
lab-replay = Again
lab-back = Back
lab-step = Step
lab-position = Position in the run
lab-pace = Speed
lab-pace-reading = Read along
lab-pace-slow = Slow
lab-pace-normal = Normal
lab-pace-fast = Fast
lab-tool-wall = Wall
lab-tool-erase = Erase
lab-tool-mud = Mud
lab-tool-water = Water
lab-tool-start = Start
lab-tool-goal = Goal
lab-tool-stairs = Stairs
lab-undo = Undo
lab-redo = Redo
lab-edit-about = Draw on a maze, or drag its ends. Mud costs 3, water 5.
lab-keys = In the lab
lab-keys-play = Play or pause
lab-keys-step = Step; ten with Shift
lab-keys-ends = First or last step
lab-keys-activity = Search, generate, edit, micromouse
lab-keys-menus = Choose a maze; the view
lab-keys-tool = Next editing tool
lab-keys-edit = Next wall; use the tool

## Counts, structures and results

lab-expanded = expanded
lab-visits = visited
lab-frontier = frontier
lab-moves = moves
lab-cost = cost
lab-joined = cells joined
lab-broken = walls broken
lab-built = walls built
lab-dug = tiles dug
lab-queue = Queue, with distances
lab-stack = Stack
lab-heap-f = Heap, by g + h
lab-heap-g = Heap, by cost g
lab-heap-h = Heap, by estimate h
lab-heap-start = Heap from the start
lab-heap-goal = Heap from the goal
lab-trail = Trail, newest first
lab-list = List, newest first
lab-wall-list = Walls, by the cell behind
lab-run = Run
lab-empty = empty
lab-promise = promise
lab-promise-shortest = always shortest
lab-promise-moves = fewest moves only
lab-promise-none = not always shortest
lab-result = result
lab-result-best = shortest
lab-result-over = { $more } over
lab-result-none = no path
lab-result-circled = circled
lab-result-refused = cannot run
lab-result-outdated = blocked
lab-curve = frontier, as places are expanded

## What a step of a search did

lab-take-bfs = Takes { $at }, at distance { $g }, because it has waited longest in the queue.
lab-take-dfs = Takes { $at }, because it is the newest place on the stack.
lab-take-astar = Takes { $at }, because its f is the lowest: { $g } so far + { $h } estimated = { $f }.
lab-take-jps = { lab-take-astar }
lab-take-dijkstra = Takes { $at }, because its cost so far, { $g }, is the lowest.
lab-take-greedy = Takes { $at }, because it looks nearest to the goal: { $h } away.
lab-take-bidirectional = The wave from the start takes { $at }, its cheapest place, at cost { $g }.
lab-take-backward = The wave from the goal takes { $at }, its cheapest place, at cost { $g }.
lab-neighbours = { $count ->
    [one] 1 neighbour
   *[other] { $count } neighbours
}
lab-add-bfs = Puts { lab-neighbours } of { $at } at the back of the queue, at distance { $next }, so nearer places still go first.
lab-add-dfs = Pushes { lab-neighbours } of { $at }, so the search goes on from here before it tries anything older.
lab-add-astar = Puts { lab-neighbours } of { $at } in the heap by g + h, because this is the cheapest way there so far.
lab-add-dijkstra = Puts { lab-neighbours } of { $at } in the heap by cost, because this is the cheapest way there so far.
lab-add-bidirectional = { lab-add-dijkstra }
lab-add-greedy = Puts { lab-neighbours } of { $at } in the heap by estimate alone; the cost so far plays no part.
lab-add-jps = Leaps from { $at } over open floor, and queues only where a turn could matter: { $count } in all.
lab-add-none = Adds nothing, because { $at } leads nowhere new and nowhere more cheaply.
lab-fill = Fills in { $at }, because a place with at most one way out cannot be on the way through.
lab-fill-next = Looks for the next dead end; the filling may just have made one.
lab-fill-done = No dead end is left, so a breadth-first search goes through the rest.
lab-walk = Stands on { $at } for the first time.
lab-walk-again = Stands on { $at } again.
lab-choose-wall = Turns toward { $to }, because that is the first opening from the left hand.
lab-choose-unmarked = Heads for { $to }, because that passage has no mark yet.
lab-choose-turn = Turns straight back, because a new passage has led to a place seen before.
lab-choose-back = Goes back toward { $to }, because every passage here is marked.
lab-choose-player = You chose { $to } next.
lab-found = That is the goal. Following each place back to where it came from gives { game-moves }, at cost { $cost }.
lab-found-meeting = The waves have met, and no cheaper meeting is possible: { game-moves }, at cost { $cost }.
lab-found-walking = That is the goal: { game-moves }, at cost { $cost }.
lab-found-cut = The run is too long to record in full. It ends with { game-moves }, at cost { $cost }.
lab-unreachable = Nothing is left to try, so no path leads to the goal.
lab-circled = It has gone round an island and come back. Another search may still find a path.
lab-recording = Running the searches…
lab-refused = This search cannot run: { $reason }
lab-refused-jumps = Jump points need a maze of tiles, with no mud or water.
lab-refused-diagonal = A hand on the wall cannot move diagonally. Turn diagonal moves off under View.

## The searches as pseudocode

lab-code-bfs =
    put the start in the queue
    take the oldest place from the queue
    if it is the goal, trace the path back
    queue each new neighbour, and repeat
lab-code-dfs =
    put the start on the stack
    take the newest place from the stack
    if it is the goal, trace the path back
    push each unvisited neighbour, and repeat
lab-code-astar =
    put the start in the heap, with g = 0
    take the place with the lowest f = g + h
    if it is the goal, trace the path back
    add each neighbour whose g improves, and repeat
lab-code-dijkstra =
    put the start in the heap, with g = 0
    take the place with the lowest cost g
    if it is the goal, trace the path back
    add each neighbour whose g improves, and repeat
lab-code-greedy =
    put the start in the heap
    take the place with the lowest estimate h
    if it is the goal, trace the path back
    add its neighbours, and repeat
lab-code-bidirectional =
    put the start in one heap, the goal in another
    by turns, take the place with the lowest g
    if no meeting can beat the best, join the halves
    add its neighbours, note any meeting, and repeat
lab-code-jps =
    put the start in the heap, with g = 0
    take the place with the lowest f = g + h
    if it is the goal, trace the path back
    leap to the next corners, add them, and repeat
lab-code-wall-follower =
    find a wall, and put the left hand on it
    step forward
    stop at the goal, or when the walk repeats
    face the first opening from the left, and repeat
lab-code-tremaux =
    choose an unmarked passage
    walk it, and mark it
    if this is the goal, stop
    if seen before, or all is marked, go back
lab-code-dead-end-fill =
    while there is a dead end, fill it in
    search the rest: take the oldest place
    if it is the goal, trace the path back
    queue each new neighbour, and search on
lab-code-player =
    stand at the start
    take a step
    if that is the cheese, stop
    look at the maze, choose a way, and repeat

## What a step of a generator did; the number is the line of its pseudocode

lab-carve-backtracker-2 = Breaks through to { $at } and pushes it, because it is new.
lab-carve-backtracker-3 = Pops the stack, because the cell on top has no new neighbour.
lab-carve-prim-2 = Breaks a random wall, because { $at } behind it is new, and lists that cell's walls.
lab-carve-prim-3 = Leaves a wall of { $at } standing, because breaking it would make a loop.
lab-carve-prim-tiles-2 = Digs { $at }, because at most one of its neighbours is open.
lab-carve-prim-tiles-3 = Leaves { $at }, because digging it would join two open tiles.
lab-carve-prim-frontier-2 = Joins { $at }, a random frontier cell, to the maze, and its new neighbours to the frontier.
lab-carve-growing-tree-2 = Breaks through to { $at } and lists it, because it is new.
lab-carve-growing-tree-3 = Drops { $at } from the list, because it has no new neighbour.
lab-carve-kruskal-2 = Breaks a wall of { $at }, because it parts two separate regions.
lab-carve-kruskal-3 = Leaves a wall of { $at } standing, because its two sides are already joined.
lab-carve-wilson-1 = Walks at random to { $at }, looking for the maze.
lab-carve-wilson-2 = Erases a loop, because the walk has met itself at { $at }.
lab-carve-wilson-3 = Carves the walk through { $at }, because it has reached the maze.
lab-carve-aldous-broder-2 = Breaks the wall on the way to { $at }, because this is the first visit.
lab-carve-aldous-broder-3 = Walks to { $at } and breaks nothing, because it has been here before.
lab-carve-hunt-and-kill-1 = Breaks through to { $at }, a random new neighbour.
lab-carve-hunt-and-kill-2 = Was stuck, so it joins { $at }, the first new cell beside the maze.
lab-carve-eller-1 = Joins two neighbours at { $at }, because they are in different sets.
lab-carve-eller-2 = Opens down at { $at }, so that its set lives on in the next row.
lab-carve-sidewinder-1 = Carries the run east to { $at }.
lab-carve-sidewinder-2 = Ends the run; below the top row, one of its cells opens north to join the maze.
lab-carve-binary-tree-1 = Opens { $at } to the north.
lab-carve-binary-tree-2 = Opens { $at } to the west.
lab-carve-division-1 = Builds the wall along { $at }. One gap will keep the two halves joined.
lab-carve-join = Joins the pieces that the outline has parted, at { $at }.
lab-carve-weave = Weaves at { $at }: a tunnel under a passage, and walls against the loops it makes.
lab-carve-braid = Opens a dead end at { $at }, which makes a loop.
lab-carve-room = Clears the room in the middle, and joins what that has parted, at { $at }.
lab-carve-descent = Moves a wall at { $at }, so that the way has to go down again.
lab-carve-rules = Opens a wall at { $at }, so that the puzzle's rules will matter.
lab-carve-puzzle = The walls are finished. The puzzle gets its things, and a search has proved that it can be won.
lab-carve-thinned = The run is too long to record in full, so from here only the walls are shown.
lab-carve-done = The maze is finished, and gets its start and its goal.

## The generators as pseudocode

lab-code-backtracker =
    push a random cell
    look at the cell on top of the stack
    if it has a new neighbour, break through and push
    if not, pop it; repeat until the stack is empty
lab-code-prim =
    list the walls of a random cell
    take a random wall from the list
    if the cell behind is new, break it and list more
    if not, leave it; repeat until the list is empty
lab-code-prim-tiles =
    list the first tile
    take a random tile from the list
    if at most one neighbour is open, dig and list more
    if not, leave it; repeat until the list is empty
lab-code-prim-frontier =
    start from a random cell
    take a random cell from the frontier
    join it to the maze, and list its new neighbours
    repeat until the frontier is empty
lab-code-growing-tree =
    list a random cell
    choose the newest cell or a random one
    if it has a new neighbour, break through and list it
    if not, drop it; repeat until the list is empty
lab-code-kruskal =
    make each cell a region of its own
    take the walls in random order
    if a wall parts two regions, break it and merge them
    if not, leave it
lab-code-wilson =
    put one cell in the maze
    from a cell outside it, walk at random
    if the walk meets itself, erase the loop
    when it meets the maze, carve it, and repeat
lab-code-aldous-broder =
    start at a random cell
    choose any neighbour at random
    if it is new, break through to it
    if not, just walk there; repeat until none is new
lab-code-hunt-and-kill =
    start at a random cell
    while there is a new neighbour, break through to it
    join the first new cell beside the maze
    repeat from there until no cell is new
lab-code-eller =
    give each new cell of the row a set of its own
    at random, join neighbours of different sets
    open each set downward at least once, and repeat
    in the last row, join all the sets
lab-code-sidewinder =
    for each cell in a row, add it to the run and toss
    heads: open east
    tails: open one cell of the run north, and end it
lab-code-binary-tree =
    for each cell, toss a coin
    heads, or at the left edge: open north
    tails, or in the top row: open west
lab-code-division =
    start with one empty room
    split a room with a wall that has one gap
    split both halves, until all rooms are corridors

## Puzzles: their tools, and searches over their states

lab-tool-cheeses = Cheese
lab-tool-cheeses-about = Click to add a cheese, or to take one away.
lab-tool-locks = Gate and key
lab-tool-locks-about = Click for a gate, then for its key. A click removes both.
lab-tool-locks-next = Now click where its key lies.
lab-tool-one-way = One-way door
lab-tool-one-way-about = Click inside a cell, near the side that the door leads out by.
lab-tool-portals = Portals
lab-tool-portals-about = Click for each end of a portal. A click removes both.
lab-tool-portals-next = Now click where the portal leads.
lab-tool-ice = Ice
lab-tool-ice-about = Drag to lay ice. Erase takes it away.
lab-tool-cat = Cat
lab-tool-cat-about = Click to place the cat, or on the cat to send it away.
lab-states = states
lab-cells = cells
lab-curve-states = frontier, as states are expanded
lab-layers-note = ×3 on a cell: it was expanded as three different states.
lab-extra-cat = cat on ({ $value })
lab-extra-cheeses = cheeses left: { $value }
lab-extra-locks = keys held: { $value }
lab-states-about = One cell can be many states: it also matters where a cat is, and what has been picked up. The search takes states.
lab-again-cat = Takes { $at } again: with the cat on { $cat }, it is a new state. That makes { $count } in this cell.
lab-again-cheeses = Takes { $at } again: with other cheeses eaten, it is a new state. That makes { $count } in this cell.
lab-again-keys = Takes { $at } again: with other keys held, it is a new state. That makes { $count } in this cell.
lab-add-states = Tries each move that the rules allow from { $at }, and adds { $count ->
    [one] 1 state
   *[other] { $count } states
}.
lab-add-no-state = Adds nothing, because no move from { $at } safely reaches a new state, or one more cheaply.
lab-found-states = This state wins. Following each state back to the one before it gives { game-moves }, at cost { $cost }.
lab-choose-wait = You chose to wait.
lab-refused-rules = Some searches know only cells, and need moves that can be taken back, so they cannot follow a puzzle's rules.
lab-code-bfs-states =
    put the first state in the queue
    take the oldest state from the queue
    if it wins, trace the moves back
    queue the new state of each move, and repeat
lab-code-dfs-states =
    put the first state on the stack
    take the newest state from the stack
    if it wins, trace the moves back
    push the new state of each move, and repeat
lab-code-astar-states =
    put the first state in the heap, with g = 0
    take the state with the lowest f = g + h
    if it wins, trace the moves back
    add each next state whose g improves; repeat
lab-code-dijkstra-states =
    put the first state in the heap, with g = 0
    take the state with the lowest cost g
    if it wins, trace the moves back
    add each next state whose g improves; repeat
lab-code-greedy-states =
    put the first state in the heap
    take the state with the lowest estimate h
    if it wins, trace the moves back
    add the state of each move, and repeat
