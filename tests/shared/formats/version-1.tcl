# What version-1.corbel holds: every part of that version of the format. Neither file is ever changed.
world set title "Première"
world set exposure 0.5
material add red -color {0.8 0.1 0.1}
cells open 2 2 20 12 -floor 0 -ceiling 5
cells paint 2 2 20 12 floor red
cells paint 2 2 20 12 walls brick/red -u 0.25 -v 0.5 -scale 2 -rotation 45
cells trim 2 2 20 12 lower -height 0.3 -material wood/dark
cells trim 2 2 20 12 upper -height 0.2 -material stone/marble
cells diagonal 2 2 1 1 nw
cells diagonal 6 6 1 1 ne -fill 0
cells raise 6 6 1 1 floor 0.25 -half 1
corners set 8 8 1 1 floor {0 0.1 0.3 0}
slab add 10 2 2 12 -bottom 2 -top 2.25
cells set 14 2 2 2 -sky 1
cells set 14 6 1 1 -clip 1
shape ramp 16 8 4 4 -along x -from 0 -to 1
light add point 3 2 3 -power 150 -color {1 0.5 0.25} -range 9 -size 0.2 -name Lamp
light add spot 5 3 3 -mode dynamic -shadows 0 -yaw 30 -pitch -45 -cone 50
entity add player-start 2 0 5 -yaw -90
entity add marker 4 0 5 -attributes {says {two words}}
