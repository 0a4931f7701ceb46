# Builds keep.corbel, the first half of the sample game:
#   corbel new keep.corbel --solid --size 112x128 --force
#   corbel run keep.corbel -e "object next-id 1; $(cat keep.tcl)" --save

proc room {area floor ceiling floorMaterial wallMaterial ceilingMaterial} {
    cells open $area -floor $floor -ceiling $ceiling
    cells paint $area floor $floorMaterial
    cells paint $area ceiling $ceilingMaterial
    cells paint $area walls $wallMaterial
}

# X and Z are in cells here, like everything else in this script.
proc lamp {x y z power {color {1 0.7 0.4}} {range 10}} {
    light add point [expr {$x / 2.0}] $y [expr {$z / 2.0}] -power $power -color $color -range $range
}
proc put {class x y z args} {
    entity add $class [expr {$x / 2.0}] $y [expr {$z / 2.0}] {*}$args
}
proc prop {model x y z {yaw 0}} {
    put prop $x $y $z -yaw $yaw -model models/$model -name $model -static 1
}
proc brazier {x y z} {
    prop brazier $x $y $z
    light set [lamp $x [expr {$y + 1.75}] $z 55 {1 0.55 0.22} 8] -flicker 0.35
    lappend ::fires [list [expr {$x / 2.0}] [expr {$y + 1.08}] [expr {$z / 2.0}]]
}
# A warden who walks from each of the points to the next, and round again.
proc patrol {y points} {
    set posts [lmap {x z} $points { put waypoint $x $y $z }]
    foreach from $posts to [list {*}[lrange $posts 1 end] [lindex $posts 0]] { entity link $from $to }
    put actor [lindex $points end-1] $y [lindex $points end] -targets [lindex $posts 0]
}

world set title "The Keep"
world set ambient {0.04 0.04 0.055}
sky dusk
sky sun 118 17

# The garden where it starts, and the gate.
room {42 104 20 18} 0 6 ground/grass stone/ashlar stone/ashlar
cells set 42 104 20 18 -sky 1
cells paint 49 104 6 18 floor stone/cobbles
room {49 94 6 10} 0 4 stone/flagstones stone/ashlar stone/ashlar
shape vault 49 94 6 10 -span x -rise 1.4 -smooth 1
door add 49 100 6 1 -opens near -name Gate
lamp 52 2.6 96.5 35
foreach x {47 57} {
    brazier $x 0 106
    prop urn $x 0 113
}
put player-start 52 0 119

# The courtyard.
room {32 62 40 32} 0 6.5 stone/cobbles stone/sandstone stone/sandstone
cells set 32 62 40 32 -sky 1
foreach {x z} {35 66 59 66 35 83 59 83} {
    cells raise $x $z 10 8 floor 0.1
    cells paint $x $z 10 8 walls stone/ashlar
    cells paint $x $z 10 8 floor ground/grass
    prop urn [expr {$x + 5}] 0.1 [expr {$z + 4}]
}
cells raise 49 75 6 6 floor 0.3
cells paint 49 75 6 6 all stone/marble
cells raise 50 76 4 4 floor -0.2
cells paint 50 76 4 4 floor tile/blue
shape stairs 46 62 12 4 -along z -from 0 -to 1 -reversed 1
cells paint 46 62 12 4 all stone/flagstones
foreach x {44.5 59.5} { brazier $x 0 63.5 }
prop bench 40 0 92.8
prop bench 64 0 92.8
patrol 0 {46 70 58 70 58 84 46 84}

# The guardroom, whose lever opens the store.
room {76 66 22 22} 0 4.25 wood/planks plaster/ochre wood/dark
room {72 76 4 4} 0 3 stone/flagstones stone/sandstone stone/sandstone
shape arch 72 76 4 4 -span z -rise 0.8 -smooth 1
cells trim 76 66 22 22 lower -height 0.8 -material wood/dark
foreach x {81 87 93} { cells raise $x 66 1 22 ceiling -0.35 }
door add 73 76 1 4 -name Guardroom
foreach {x z} {84 71 84 83 91 77} { lamp $x 3 $z 75 }
foreach {x y z yaw} {96.6 0 67.4 6 94.8 0 67.2 -8 95.8 0.8 67.3 22} { prop crate $x $y $z $yaw }
foreach {x z} {77.2 86.8 78.7 86.9 77.3 67.3} { prop barrel $x 0 $z }
prop bench 87 0 66.8
prop bench 87 0 87.2
put health 96 0 86
patrol 0 {82 70 92 70}
patrol 0 {92 84 82 84}
set lever [put switch 96 0 78 -yaw 90 -attributes {once 1 message "Across the courtyard, the store opens."}]

# The store. The grate before the key stays up for as long as something is on the plate.
room {10 68 18 20} 0 4.5 stone/flagstones brick/buff brick/red
shape vault 10 68 18 20 -span x -rise 1.6 -smooth 1
room {28 76 4 4} 0 3 stone/flagstones stone/sandstone stone/sandstone
shape arch 28 76 4 4 -span z -rise 0.8 -smooth 1
set store [door add 30 76 1 4 -opens trigger -name Store]
entity property $store wait 0
entity link $lever $store
room {4 82 6 4} 0 2.6 tile/blue stone/marble stone/marble
set grate [door add 9 82 1 4 -opens trigger -name Grate -material metal/plates]
entity property $grate wait 0
cells paint 17 68 4 3 floor metal/tread
put trigger 19 0 69.5 -size {1.4 0.5 1} -targets $grate -name Plate -attributes {by anything once 0 leaving 1}
put crate 19 0 77
put crate 23 0 73
put key 6 0 84
put trigger 26 0 78 -attributes {checkpoint 1 message "The plate by the north wall needs a weight."} -yaw 90
lamp 19 2.9 72 70
lamp 19 2.9 83 70
lamp 6 2 84 14 {1 0.9 0.6} 5
foreach {x z} {26.7 86.7 25.2 86.8 11.3 69.3} { prop barrel $x 0 $z }

# The great hall behind the locked door, with a channel of lava, and a lift to its gallery.
room {49 58 6 4} 1 4.75 stone/flagstones stone/sandstone stone/sandstone
shape arch 49 58 6 4 -span x -rise 1.9 -profile pointed -smooth 1
cells paint 46 61 12 1 walls stone/sandstone
door add 49 59 6 1 -key brass -name Keep
room {31 20 42 38} 1 10.5 tile/checker stone/ashlar plaster/white
foreach x {31 45 59} {
    foreach z {20 39} {
        shape groin $x $z 14 19 -rise 2.5 -smooth 1
        lamp [expr {$x + 7}] 7 [expr {$z + 10}] 190 {1 0.82 0.6} 14
    }
}
foreach x {43 57} {
    foreach z {28 46} {
        shape pillar $x $z 4 4 -profile octagonal
        cells paint $x $z 4 4 walls stone/marble
    }
}
cells raise 31 36 42 5 floor -0.3
cells paint 31 36 42 5 floor stone/rock
slab add 49 36 6 5 -bottom 0.9 -top 1.1
cells paint 49 36 6 5 all stone/flagstones -slab 0
foreach x {40 64} {
    put hazard $x 0.7 38.5 -size {9 0.12 2.5}
    foreach by {-5 4} { lamp [expr {$x + $by}] 1.5 38.5 45 {1 0.3 0.06} 7 }
}
foreach area {{31 20 42 5} {50 56 4 2}} {
    slab add $area -bottom 4.6 -top 5
    cells paint $area all stone/marble -slab 0
    cells paint $area floor wood/parquet -slab 0
    cells paint $area walls stone/ashlar
}
foreach x {38 52 66} { lamp $x 3.6 22.5 30 }
put lift 33 1 27 -name Lift -attributes {travel 3.8}
put trigger 52 1 56 -size {3 2.5 1} -attributes {checkpoint 1}
put trigger 52 5 22.5 -size {3 2.5 2.5} -attributes {checkpoint 1 message "Shoot the target over the entrance."}
put health 70 1 23
put health 70 5 22.5
patrol 1 {36 51 68 51}
patrol 1 {68 33.5 40 33.5}
patrol 5 {56 22.5 68 22.5}

# The chapel, whose teleporter leads to the top of the tower.
room {49 16 6 4} 5 8 stone/flagstones stone/marble stone/marble
shape arch 49 16 6 4 -span x -rise 1 -profile pointed -smooth 1
set chapel [door add 49 18 6 1 -opens trigger -name Chapel]
entity property $chapel wait 0
put target 52 5 56.8 -targets $chapel -attributes {message "The chapel opens."}
lamp 52 7 52 25
room {45 3 14 13} 5 10 tile/blue plaster/white plaster/white
shape dome 45 3 14 13 -rise 1.9 -smooth 1
cells trim 45 3 14 13 lower -height 0.6 -material stone/marble
lamp 52 6.6 8 70 {0.35 0.65 1}
room {84 8 22 22} 12 14.5 stone/flagstones stone/ashlar stone/ashlar
cells set 84 8 22 22 -sky 1
foreach {x z} {86 10 104 10} { brazier $x 12 $z }
put teleporter 52 5 8 -targets [put waypoint 95 12 11 -yaw 180]
patrol 12 {88 25 102 25}
room {92 30 6 12} 12 14.4 stone/flagstones stone/ashlar stone/ashlar
shape stairs 92 32 6 8 -along z -from 12 -to 10
cells open 92 40 6 2 -floor 10
lamp 95 12.5 38 30 {0.4 1 0.6}
put exit 95 10 40.5 -size {3 3 1.5} -attributes {world crypt}

foreach place $fires {
    particles add fire {*}$place
    particles add sparks {*}$place -rate 4 -speed 1.2 -gravity -0.3 -life 1.5 -swirl 0.25
}
water add 50 76 4 4 -level 0.24 -ripples 0.25
material set tile/checker -roughness 0.16
foreach x {22.6 29.4} { decal add decal/streaks $x 4.8 52 -width 2.6 -height 2.4 }
foreach x {22.2 29.9} { decal add decal/moss $x 0.2 52 -width 2.2 -height 2 }

level-code set {on player spawn {
    game message "Find the brass key, and get into the keep."
}}

# What is heard.
world set ambience sounds/crickets
foreach place $fires { sound add sounds/fire {*}$place -range 9 -volume 0.7 }
sound add sounds/brook 26 0.4 39 -range 8 -volume 0.5
