## The line of keys

terminal-walk = walk
terminal-stairs = stairs
terminal-portal = portal
terminal-stairs-or-portal = stairs, portal
terminal-wait = wait
terminal-rules = rules
terminal-space = Space
terminal-look-floors = floors
terminal-hint = hint
terminal-undo = undo
terminal-new = new maze
terminal-daily = daily
terminal-options = options
terminal-scores = scores
terminal-pause = pause
terminal-keys = keys
terminal-quit = quit
terminal-next = next maze
terminal-again = again
terminal-look = see the maze
terminal-close = close
terminal-change = change
terminal-continue = continue
terminal-help-continue = Go on with an unfinished game
terminal-none-unfinished = Games that you leave unfinished wait here.
terminal-choose = choose

## While playing

terminal-cheese = cheese
terminal-cheese-above = cheese above
terminal-cheese-below = cheese below
terminal-go-up = Press Space to go up the stairs.
terminal-go-down = Press Space to go down the stairs.
terminal-take-portal = Press Space to take the portal.
terminal-caught = Caught! The cat only purrs. Press u to take that move back.
terminal-lost = { hint-lost }: press g to go back.
terminal-hint-key = { $hint }. Next: { $key }
terminal-keys-held = keys
terminal-cheeses-left = { $count } left
terminal-other-floor = You are looking at another floor. Esc comes back.
terminal-paused = Walk, or press p, to go on.
terminal-failed = The maze could not be made: { $reason }
terminal-needs-window = A terminal shows only square cells and tiles, as its characters lie in rows. This game is kept for the window: run hedgerow on a desktop.

## The rules

terminal-title-rules = Rules
terminal-rule-cheeses = Eat every cheese, in any order.
terminal-rule-locks = A key opens the door with its letter, such as [A].
terminal-rule-one-way = A one-way door lets you through only the way it points.
terminal-rule-portals = A portal leads to the other with its number, if you choose.
terminal-rule-ice = On ice you slide until a wall or dry ground stops you.
terminal-rule-cat = After each move, the cat steps twice toward you, sideways first.
terminal-cat-in-full = It never goes round a wall, so lure it behind one. Crosses show where it will step if you wait.
terminal-no-rules = Find the way to the cheese. The options add a cat, ice, keys and more.

## The result

terminal-won = Cheese!
terminal-result = { $time }, { game-moves } (shortest { $shortest }), { game-hints }
terminal-share = It is printed when you quit, to copy.
terminal-route = The dots are the shortest route. Enter starts the next maze.

## The list of keys

terminal-title-keys = Keys
terminal-help-walk = Walk
terminal-help-run = With those: run to the next fork
terminal-help-act = Take the stairs or a portal, or wait
terminal-help-wait = Wait for the cat, even on a portal
terminal-help-floors = Look at another floor
terminal-help-hint = Hint
terminal-help-show = Show me the way (sets no record)
terminal-help-undo = Undo a move, a restart or a new maze
terminal-help-back = Go back, when a hint finds no way to win
terminal-help-rules = The rules of this maze
terminal-help-restart = Restart, new maze
terminal-help-pause = Pause
terminal-help-ways = { way-free }, { way-journey }, { way-daily }
terminal-help-options = Options: rules, floors, language and more
terminal-help-scores = Best results
terminal-help-quit = Quit; the game is saved

## Options

terminal-title-options = Options
terminal-algorithm = Algorithm
terminal-difficulty = Difficulty
terminal-floors = Floors
terminal-room = Room
terminal-loops = Loops
terminal-bridges = Bridges
terminal-mud = Mud
terminal-fog = Fog
terminal-search = Hints by
terminal-language = Language
terminal-on = On
terminal-off = Off

## Scores

terminal-title-scores = Best results
terminal-totals = { $games ->
    [0] No maze finished yet
   *[other] { $games } won, { game-moves }, { $time }. Daily: { game-streak }
}
terminal-maze = Maze
terminal-time = Time
terminal-moves = Moves
terminal-shortest = Shortest
terminal-no-labels = Its letters or sums show only in a window and on paper.
