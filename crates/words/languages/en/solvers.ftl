## How a program ended

lab-ended-code = it failed with exit code { $code }
lab-ended-code-saying = { lab-ended-code }: { $words }
lab-ended-signal = it crashed, with signal { $signal }
lab-ended-signal-saying = { lab-ended-signal }: { $words }
lab-ended-not-started = it could not be started: { $why }
lab-ended-time = it ran out of time after { $seconds } s
lab-ended-silent = it printed nothing in { $seconds } s: it hangs, or does not flush its output
lab-ended-unflushed = it waited { $seconds } s for the answer to a command that it had not flushed
lab-ended-deaf = it did not read its answers, and was stuck after { $seconds } s
lab-ended-memory = it took more than { $most } MiB of memory
lab-ended-flooded = it flooded its output, and was stopped
lab-ended-commands = it was stopped after { $most } commands
lab-ended-stopped = it was stopped before its end
lab-left-children = it left other processes running, which were ended
lab-strays = { $count ->
    [one] it printed a line that is not of the protocol: "{ $first }"
   *[other] it printed { $count } lines that are not of the protocol, first "{ $first }"
}
lab-status-running = running
lab-status-exited = finished
lab-status-failed = failed
lab-status-time = out of time
lab-status-commands = stopped at the limit

## A path that cannot be read

lab-path-empty = the path is empty
lab-path-unknown = the path has "{ $word }", which is neither a whole number nor a move (NESW or UDLR)
lab-path-uneven = the numbers of the path do not make places of column,row or column,row,floor
lab-path-mixed = the path mixes NESW with left and right
lab-path-rings = on a circle a path must be given as coordinates, slot,ring
lab-path-too-long = the path has more than 16 million moves
lab-path-bad-json = the path is not whole JSON: { $why }
lab-path-no-key = the JSON has no key "path"

## What is wrong with a path

lab-fault-at = at step { $step }, { $why }
lab-fault-start = the path begins at { $to }, but the start is { $at }
lab-fault-backward = the path runs backward, from the goal to the start
lab-fault-swapped = the path is written as row,column, and must be column,row
lab-fault-outside = { $to } is outside the maze
lab-fault-rim = the move from { $at } leaves the maze
lab-fault-wall = a wall is in the way from { $at } to { $to }
lab-fault-leap = { $to } is not one move from { $at }
lab-fault-diagonal = the move from { $at } to { $to } is diagonal, which is not allowed here
lab-fault-corner = the move from { $at } to { $to } cuts a corner
lab-fault-stays = the mouse stays at { $at }, with no cat to wait for
lab-fault-slides = the move from { $at } to { $to } slides on over the ice, to { $end }
lab-fault-locked = the door at { $to } is locked, as its key has not been picked up
lab-fault-one-way = the one-way door between { $at } and { $to } opens only from the other side
lab-fault-no-portal = there is no portal at { $at }
lab-fault-no-stair = no stair leads that way from { $at }
lab-fault-no-side = no one side of { $at } faces that way
lab-fault-caught = the cat catches the mouse at { $at }
lab-fault-over = the path goes on from { $at }, where the puzzle is already won
lab-fault-short = the path ends at { $at }, which is no goal
lab-fault-cheeses = the path ends at { $at }, with { $count } of the cheeses not eaten
lab-fault-none = it says that there is no path, but there is one
lab-fault-silent = it printed no line that begins with "path"
lab-fault-longer = its path costs { $cost }, and the best { $lowest }

## A micromouse

lab-flood-fill = Flood fill
lab-flood-fill-about = Takes unseen walls for open and walks downhill, then runs the fastest route that it is sure of.
lab-distance = half steps
lab-turns = turns
lab-best-run = best run
lab-score = score
lab-mouse-begins = Starts at the bottom left, facing north. Faint walls are those that it has not marked.
lab-mouse-acts = { $command }, and it is at { $at }.
lab-mouse-crashes = { $command } crashes into a wall, at { $at }.
lab-mouse-best = { $command } reaches the goal: its best run so far, of { $points } points.
lab-mouse-resets = { $command } puts it back at the start, and adds 15 points to its next run.
lab-mouse-reset-pressed = Reset has been pressed, and the mouse has not yet answered with ackReset. It is at { $at }.
lab-mouse-log-full = it drew or wrote more than is kept, so only its moves go on to the end

## In the lab

lab-activity-mouse = Mouse
lab-add-mouse = Add a mouse
lab-choose-mouse = Choose a mouse
lab-reset = Reset
lab-reset-about = Presses the mouse's reset button at this step.
lab-mouse-text = The mouse's text in the cells
lab-own-goals = Run to the maze's own goal, and not the centre
lab-maze-contest = Contest maze
lab-maze-contest-about = 16×16, by the rules of micromouse.
lab-mouse-unsuited = No micromouse can run here
lab-mouse-unsuited-why = That is because { $reason }.
lab-standard-error = Standard error
lab-program = Your own program
lab-program-command = A command, or a program's file
lab-program-run = Run
lab-program-pick = Choose a file…
lab-program-rights = It runs with your rights: this is no sandbox.
lab-program-solver = It reads the maze on standard input, and prints its path. { lab-program-rights }
lab-program-mouse = Any program for the mms simulator. { lab-program-rights }
lab-program-elsewhere = A page cannot start your own program. Run it in Hedgerow on a desktop and save the run; Maze, Open a file then shows it here.
lab-promise-program = a program
lab-program-running = The program is running.
lab-program-about = The places that the program says it expanded, in its own order.
lab-program-expands = Expands { $at }.
lab-program-found = Its path is legal: { game-moves }, at a cost of { $cost }.
lab-program-no-path = It says that there is no path, and is right.
lab-program-wrong = It gave no right answer.
lab-result-wrong = wrong
lab-result-awaited = no answer yet
lab-name = name
lab-all-turns = all turns
lab-crashes = crashes
lab-remarks = remarks
lab-legend = { $name }
lab-legend-untold = { $name } (tells no frontier)
lab-sentence = { $text }.
lab-code-program =
    read the whole maze from standard input
    print "expand" and each place, if it likes
    print "path" and the places to a goal
    Hedgerow judges every step
