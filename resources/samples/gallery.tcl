# Builds gallery.corbel, which shows materials, dynamic lights and splines. It is best at high quality:
#   corbel new gallery.corbel --solid --size 96x80 --force
#   corbel run gallery.corbel -e "object next-id 1; $(cat gallery.tcl)" --save

proc room {area ceiling floorMaterial wallMaterial} {
    cells open $area -floor 0 -ceiling $ceiling
    cells trim $area lower -height 0
    cells paint $area all $wallMaterial
    cells paint $area floor $floorMaterial
}
proc plinth {area height top} {
    cells raise $area floor $height
    cells paint $area walls wood/dark
    cells paint $area floor $top
}
# Objects are placed in metres.
proc piece {model x y z material args} {
    entity add prop $x $y $z -model models/$model -material $material -name $model {*}$args
}
set warm {1 0.8 0.56}

world set title Gallery
world set ambient {0.025 0.027 0.035}
sky dusk
sky sun -130 14

material add bumpy -image brick/buff -bump 1.6 -specular 0.8 -gloss 30
material add deep -image stone/cobbles -parallax 0.05 -bump 1.3 -specular 0.5 -gloss 25
material add board -image tile/checker -reflection 0.2 -bump 0.15 -parallax 0
material add polished -image wood/parquet -reflection 0.08 -bump 0.2 -parallax 0
material add mirror -color {0.02 0.02 0.02} -reflection 0.9
material add clear -kind glass -color {0.93 0.97 0.97}
material add amber -kind glass -color {1 0.66 0.22}
material add azure -kind glass -color {0.4 0.72 1}
material add rainy -kind rain -rain-refraction full -rain-shine full
material add copper -color {0.92 0.55 0.38} -metallic 1 -roughness 0.3

# The promenade, with three bays to its north.
room {8 27 62 9} 4.5 wood/parquet plaster/white
cells trim 8 27 62 9 lower -height 0.25 -material wood/dark
foreach x {9 19.5 30} { light add point $x 3.6 16 -power 90 -color $warm }
entity add player-start 19.5 0 16.5
entity add prop 4.06 0.3 15.75 -size {0.1 3 3.4} -material mirror -name Mirror

# Bumped cubes under a spot that projects a rose window.
room {8 8 20 19} 6 stone/flagstones stone/ashlar
foreach x {6.9 8.3 9.7 11.1} {
    foreach z {6.4 7.8 9.2 10.6} { entity add prop $x 0 $z -size {0.8 0.8 0.8} -material bumpy -name Cube }
}
light add spot 9 5.4 12.5 -mode dynamic -pitch -52 -cone 66 -power 2300 -range 16 -projects light/rose -name Rose

# A torus in parallax cobbles, which a circling lamp makes shadow itself.
room {30 8 19 19} 5 stone/flagstones brick/red
plinth {37 15 5 5} 0.5 stone/marble
piece torus 19.75 0.5 8.75 deep -yaw 20
set round [curve add bspline {15.8 3 11 20.5 3.8 13 23.7 3 6.5 19 3.8 4.5} -closed 1 -name Round]
light add point 17 3 10.5 -mode dynamic -power 330 -color {1 0.9 0.75} -range 9 -path $round -name Circling

# Glass pieces on a reflecting board.
room {51 8 19 19} 5 wood/planks plaster/white
cells trim 51 8 19 19 lower -height 1.3 -material tile/blue
plinth {57 14 8 8} 0.6 board
cells paint 57 14 8 8 floor -scale 2
cells set 57 14 8 8 -clip 1
foreach {model x z material scale} {
    queen 30.25 8.25 azure 1.3   pawn 30.75 9.25 amber 1.2   orb 29.45 9.6 clear 1   pawn 31.75 8.25 clear 1.2
    queen 31.5 9.9 clear 1.1     pawn 29.25 7.75 amber 1.2
} { piece $model $x 0.602 $z $material -scale $scale -static 1 }
light add point 28 3.6 11.5 -power 170 -color {1 0.93 0.84}
light add point 33 3.4 6 -power 170 -color {0.8 0.9 1}

# A rainy window at the east end, with lamps in the lane behind it.
room {72 18 20 27} 5 stone/cobbles brick/red
cells set 72 18 20 27 -sky 1 -clip 1
cells open 70 28 2 7 -floor 0.8 -ceiling 3.4
cells paint 70 28 2 7 all wood/dark
cells set 71 28 1 7 -clip 1
entity add prop 35.3 0.8 15.75 -size {0.02 2.6 3.5} -material rainy -name Window
foreach {x y z color} {40 2.6 13.6 {1 0.6 0.25} 43 3 17.8 {1 0.75 0.4} 44.5 2.2 15 {0.3 0.6 1} 41.5 1.5 16.6 {1 0.2 0.15} 44 3.4 12 {0.4 1 0.5}} {
    light add point $x $y $z -power 70 -color $color -size 0.06
}
foreach {x z} {39 17.8 42 13} { entity add prop $x 0 $z -model models/urn -static 1 }

# The court: a ramp that winds up to a balcony, with a rail and a canopy.
room {22 38 34 28} 7 stone/cobbles stone/sandstone
room {36 36 7 2} 3.6 stone/flagstones stone/sandstone
shape arch 36 36 7 2 -span x -rise 1.3 -smooth 1
cells set 22 38 34 28 -sky 1
slab add 26 43 9 9 -bottom 2.25 -top 2.5
cells paint 26 43 9 9 all stone/marble -slab 0
set ramp {}
set rail {}
set rise 0
foreach {x z} {1 0 1 0.5523 0.5523 1 0 1 -0.5523 1 -1 0.5523 -1 0} {
    foreach radius {2.5 3.333 4.167 5} { lappend ramp [expr {19 + $x * $radius}] $rise [expr {26 + $z * $radius}] }
    lappend rail [expr {19 + $x * 4.93}] [expr {$rise + 0.95}] [expr {26 + $z * 4.93}]
    set rise [expr {round(($rise + 2.5 / 6) * 1e4) / 1e4}]
}
patch add bezier 4 7 $ramp -material wood/planks -name Ramp -smooth 1
set rail [curve add bezier $rail -sweep pipe -radius 0.05 -material copper -name Rail]
for {set metres 0.1} {$metres < [curve length $rail]} {set metres [expr {$metres + 1.93}]} {
    lassign [lmap each [curve along $rail $metres] {format %.3f $each}] x y z
    entity add prop $x [expr {$y - 1}] $z -size {0.06 1 0.06} -material copper -name Post -static 1
}
patch make dome 15.25 4.9 23.75 4.7 1.7 4.7 -material tile/blue -name Canopy
foreach {x z} {13.75 22.25 16.75 22.25 13.75 25.25 16.75 25.25} {
    patch make cylinder $x 0 $z 0.26 4.98 0.26 -material stone/marble -tessellation 3 -name Column
}
light add point 15.25 5 23.75 -power 70 -color $warm
entity add prop 19 0 26.5 -model models/brazier -static 1
light add point 19 1.7 26.5 -mode dynamic -power 90 -color {1 0.55 0.22} -range 8 -flicker 0.4 -projects light/lantern -name Fire

# The lever sends a camera round it all.
set flight [curve add bspline {
    19.5 1.7 14  19.5 1.7 17  19.7 2 20  24.5 2.8 23  25.5 3.8 30  19 4.6 32  12.5 4.4 29  15.3 3.9 25  19.5 2.4 21
    19.7 1.8 17  19.7 1.8 14.5  24 1.8 15.5  29 2 15  30.5 2 12.5  30.5 1.6 10
} -name Flight]
entity add switch 22.5 0 17.4 -targets [entity add camera 19.5 1.7 17 -targets $flight -attributes {starts trigger}]

particles add fire 19 1.08 26.5
particles add smoke 19 1.6 26.5 -opacity 0.15
particles add rain 41 5 15.75 -extent {10 0 13} -life 0.7
