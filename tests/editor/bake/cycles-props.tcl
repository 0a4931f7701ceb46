# The room that cycles_props.py builds in Blender. The ball is object 1 and the box object 2.
world set ambient {0 0 0}
material add grey -color {0.5 0.5 0.5}
material add red -color {0.7 0.05 0.05}
cells open 4 4 12 12 -floor 0 -ceiling 4
cells paint 0 0 64 64 all grey
for {set z 4} {$z < 16} {incr z} { face set 4 $z lower 3 -material red }
entity add prop 4 0.9 5 -model models/orb -scale 1.5 -material grey -static 1
entity add prop 6.5 0 3.5 -size {1 1 1} -material grey -static 1
light add point 6 3 6.5 -power 250 -size 0.1 -range 30
