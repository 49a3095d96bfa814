## Things to make, on the Print screen

making-use = Make it into
making-picture = A picture
making-solid = A 3D print
making-plan = A laser or router cut
making-map = A Tiled map
making-map-about = For a game of your own. The ZIP holds the map and the picture of its tiles; unpack both into one folder.
making-cut = Cut along
making-cut-walls = The walls
making-cut-walls-about = Red is cut and blue is scored. Glue the walls onto the blue lines of the base.
making-cut-centre-lines = The centre lines
making-cut-centre-lines-about = Follow the black lines with a bit as wide as the passages. Red is cut and blue is scored.
making-by-marble = By the marble
making-by-side = By the board
making-marble = mm across the marble
making-side = mm along the longer side
making-thick = mm thick
making-height-usual = Height to suit
making-height-own = Own height
making-high = mm high
making-base = Base
making-base-thick = mm of base
making-kerf = Kerf
making-kerf-is = Kerf, which the beam burns away: { $kerf } mm
making-open-doors = Gaps in the outer wall
making-preview = Preview of the thing to make
making-working = Building it…

## What the maker should know

making-board-is = { $width } × { $depth } mm, with passages of { $passage } mm for a marble of { $marble } mm.
making-map-is = { $columns } × { $rows } tiles.
making-stack = Stack the { $floors } floors, the first lowest, under a clear lid. A stair is a hole; turn the stack over to go up.
making-pieces = The walls are { $pieces } pieces.
making-no-rules = A board has only walls, so the puzzle's rules are left out.
making-no-terrain = Mud and water are left out.
making-no-path = The solution is left out.

## What cannot be made

making-out-of-range = One of the lengths must be from { $least } to { $most } mm.
making-bridges = A flat board cannot carry one passage over another. Choose a maze without bridges.
making-needs-portals = A board has no portals, and this maze has no way through without them.
making-traced = No grid fits this maze's picture, so it has no cells to build from.
making-too-many-cells = A board has at most { $most } cells, and this maze has { $cells }.
making-too-long = The board would be { $length } mm long, and the most is { $most } mm. Choose a smaller marble or maze.
making-too-small = The passages would be too narrow for any marble. The board needs { $least } mm or more.
making-kerf-too-wide = The kerf must be less than half of a passage, which is { $passage } mm wide.
making-too-low = Floors are stacked, so their walls must be higher than the marble of { $marble } mm.
making-no-such-tiles = Tiled has square and hexagonal tiles only. Choose a maze of one of those shapes.
making-bridges-on-hexagons = A Tiled map can have bridges on squares only.
making-too-many-tiles = A Tiled map has at most { $most } tiles, and this one would have { $tiles }.
