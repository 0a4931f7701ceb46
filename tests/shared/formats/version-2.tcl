# What version-2.corbel holds: all that version 2 of the format adds. Neither file is ever changed.
cells open 4 4 8 8 -floor 0 -ceiling 3
material add pane -kind rain -rain-blur full -color {0.9 1 1}
material add shiny -image tile/blue -specular 1 -gloss 80 -reflection 0.2 -parallax 0.02 -cut-out 1
cells paint 4 4 8 8 floor shiny
light add point 4 2 4
set path [curve add bspline {3 1 3 5 1 3 5 1 5 3 1 5} -closed 1]
light add spot 3 2 3 -mode dynamic -projects light/rose -flicker 0.3 -path $path -speed 2 -on 0
patch add bezier 4 4 {3 0 3 4 0 3 5 0 3 6 0 3  3 0 4 4 1 4 5 1 4 6 0 4  3 0 5 4 1 5 5 1 5 6 0 5  3 0 6 4 0 6 5 0 6 6 0 6} -tessellation 2
entity add prop 3 0 5 -size {1 2 0.1} -material pane -hidden 1 -targets $path
level-code set "on player spawn {\n    game message Grüße\n}"
