# Builds colour-room.corbel:
#   corbel new colour-room.corbel --solid --size 32x32 --force
#   corbel run colour-room.corbel -e "object next-id 1; $(cat colour-room.tcl)" --save

world set title {Colour Room}
world set ambient {0 0 0}
world set bake-density 16
world set bake-bounces 5
material add white -color {0.75 0.75 0.75}
material add red -color {0.65 0.05 0.04}
material add green -color {0.1 0.5 0.1}
material add panel -color {0.55 0.75 1} -glow 7

cells open 8 10 12 16 -floor 0 -ceiling 4
# An arch in the far wall leads to a bay that only a glowing panel lights.
cells open 12 8 6 2 -floor 0 -ceiling 3.25
shape arch 12 8 6 2 -span x -rise 1.5 -smooth 1
cells open 10 3 10 5 -floor 0 -ceiling 3.5
cells paint 0 0 32 32 all white
cells raise 14 4 2 2 ceiling -0.1
cells paint 14 4 2 2 ceiling panel
for {set z 10} {$z < 26} {incr z} {
    face set 8 $z lower 3 -material red
    face set 19 $z lower 1 -material green
}

# A tall block, a low one, and a table that light has to bounce under.
cells raise 10 13 2 2 floor 2.25
cells raise 16 17 2 2 floor 1
slab add 8 18 2 3 -bottom 0.8 -top 0.9
cells paint 8 18 2 3 all white -slab 0
foreach z {18 19 20} { face set 8 $z lower 3 -material red -slab 0; face set 8 $z lower 3 -material red }

light add point 7.25 3 8.25 -power 125 -size 0.35 -range 30 -color {1 0.9 0.75}
entity add player-start 7 0 12.4
entity add prop 7.1 0 6.6 -yaw 195 -model models/warden -clip idle
