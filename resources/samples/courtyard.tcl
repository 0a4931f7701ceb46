# Builds courtyard.corbel:
#   corbel new courtyard.corbel --solid --size 96x96 --force
#   corbel run courtyard.corbel -e "object next-id 1; $(cat courtyard.tcl)" --save

proc room {area floor ceiling floorMaterial wallMaterial ceilingMaterial} {
    cells open $area -floor $floor -ceiling $ceiling
    cells paint $area floor $floorMaterial
    cells paint $area ceiling $ceilingMaterial
    cells paint $area walls $wallMaterial
}

# X and Z are in cells here, like everything else in this script.
proc lamp {x y z power {color {1 0.72 0.42}} {range 9}} {
    light add point [expr {$x / 2.0}] $y [expr {$z / 2.0}] -power $power -color $color -range $range
}

world set title Courtyard
world set ambient {0.035 0.033 0.038}
sky noon
sky sun -125 44

# The courtyard, with lawns, a pool, and an arcade down each side.
room {30 34 30 30} 0 5.5 stone/cobbles stone/sandstone stone/sandstone
cells set 30 34 30 30 -sky 1
foreach {x z} {33 38 48 38 33 52 48 52} {
    cells raise $x $z 9 9 floor 0.1
    cells paint $x $z 9 9 floor ground/grass
    cells paint $x $z 9 9 walls stone/ashlar
}
cells open 41 45 8 8 -floor 0
cells paint 41 45 8 8 floor stone/cobbles
cells raise 42 46 6 6 floor 0.3
cells paint 42 46 6 6 all stone/marble
cells open 43 47 4 4 -floor -0.04
cells paint 43 47 4 4 floor tile/blue
foreach {aisle piers} {24 29 61 60} {
    room [list $aisle 34 5 30] 0 3.75 tile/terracotta plaster/ochre wood/dark
    cells trim $aisle 34 5 30 lower -height 0.5 -material stone/sandstone
    for {set z 35} {$z < 62} {incr z 7} {
        room [list $piers $z 1 6] 0 3.5 stone/flagstones stone/sandstone stone/sandstone
        shape arch $piers $z 1 6 -span z -rise 1.4 -smooth 1
        cells paint $piers $z 1 6 walls stone/sandstone
        lamp [expr {$aisle + 2.5}] 2.6 [expr {$z + 3}] 30
    }
}
# The gate passage, where the player starts.
room {41 64 8 12} 0 4 stone/flagstones stone/ashlar stone/ashlar
cells paint 41 63 8 1 walls stone/sandstone
shape vault 41 64 8 12 -span x -rise 1.75 -smooth 1
lamp 45 2.4 70 45
entity add player-start 22.5 0 34.5

# Stairs up to a pointed doorway, and the vaulted hall behind it.
shape stairs 39 34 12 4 -along z -from 0 -to 1 -reversed 1
cells paint 39 34 12 4 all stone/flagstones
room {42 32 6 2} 1 4.75 stone/flagstones stone/sandstone stone/sandstone
shape arch 42 32 6 2 -span x -rise 1.9 -profile pointed -smooth 1
cells paint 39 33 12 1 walls stone/sandstone
room {30 11 30 21} 1 6.5 tile/checker stone/ashlar plaster/white
cells trim 30 11 30 21 lower -height 0.4 -material stone/marble
foreach x {30 40 50} {
    foreach z {11 22} {
        shape groin $x $z 10 10 -rise 2.25 -smooth 1
        lamp [expr {$x + 5}] 3.4 [expr {$z + 5}] 110 {1 0.8 0.55}
    }
    shape arch $x 21 10 1 -span x -rise 2.5 -smooth 1
    cells paint $x 21 10 1 ceiling stone/ashlar
}
foreach x {38 48} {
    shape pillar $x 20 4 3 -profile octagonal
    cells paint $x 20 4 3 walls stone/marble
}

# New cells take after their neighbours, so the coping goes on once the ways out are cut.
cells trim 30 34 30 30 upper -height 0.35 -material tile/terracotta

# A ramp from the east arcade down to the cellar.
room {72 38 18 22} -1.1 3.25 ground/dirt brick/red brick/buff
corridor add 63 49 75 49 -width 4 -height 2.75
cells paint 66 47 6 4 all stone/rubble
cells paint 66 47 6 4 floor stone/flagstones
shape dome 72 38 18 22 -rise 1.75 -smooth 1
foreach {x z corner} {72 38 nw 86 38 ne 86 56 se 72 56 sw} { cells diagonal $x $z 4 4 $corner }
shape pillar 79 47 4 4 -smooth 1
lamp 77 1 44 90 {1 0.6 0.3}
lamp 85 1 54 110 {0.45 0.7 1}
lamp 69 1 49 25

# West of the courtyard, a bridge over a pit that stairs lead out of.
room {4 38 16 22} 0 5 wood/planks stone/rubble wood/dark
room {20 47 4 4} 0 3 stone/flagstones brick/buff brick/buff
shape arch 20 47 4 4 -span z -rise 0.9 -smooth 1
cells open 8 38 8 22 -floor -2.5
cells paint 8 38 8 22 floor ground/sand
cells paint 8 38 8 22 walls stone/rock
shape stairs 8 38 8 3 -along x -from -2.5 -to 0
cells paint 8 38 8 3 floor stone/flagstones
shape bridge 8 47 8 4 -along x -rise 1 -smooth 1
cells paint 8 47 8 4 floor wood/planks -slab 0
cells paint 8 47 8 4 all stone/ashlar -slab 0
lamp 12 2.75 43 130
lamp 12 2.75 55 130
lamp 12 -1.75 54 40 {0.35 1 0.6}
entity add marker 3 0 24.5 -name Treasure

# Props, whose shadows are baked, and two wardens.
proc prop {model x y z {yaw 0}} {
    entity add prop [expr {$x / 2.0}] $y [expr {$z / 2.0}] -yaw $yaw -model models/$model -name $model -static 1
}
foreach {x z} {37.8 35 52.2 35 40 61.9 50 61.9} { prop urn $x 0 $z }
prop bench 36 0.1 46
prop bench 54 0.1 53
foreach {x y z yaw} {57.6 0 35.4 8  55.7 0 35.2 -5  56.8 0.8 35.3 25  85 -1.1 43 30} { prop crate $x $y $z $yaw }
foreach {x y z} {58.6 0 37.4  76 -1.1 55.5  77.6 -1.1 56.4} { prop barrel $x $y $z }
entity add prop 20.2 1 17.25 -yaw 180 -model models/warden -clip idle -name Warden
entity add prop 25.1 0.1 26.9 -yaw 150 -model models/warden -clip idle -name Gardener

# Water in the pool and in the pit, polished floors, and the marks of weather.
water add 43 47 4 4 -level 0.24 -ripples 0.25 -clarity 1
water add 8 38 8 22 -level -1.6 -color {0.25 0.5 0.35}
material set tile/checker -roughness 0.16
material set stone/marble -roughness 0.3
foreach {x width} {16.6 2.4 27.6 3} { decal add decal/streaks $x 4.05 17 -width $width -height 2.2 }
foreach {x z size} {20.4 25.6 1.6 24.6 22.3 1.3 22.9 29.6 1.8} {
    decal add decal/moss $x 0 $z -pitch -90 -width $size -height $size -depth 0.1
}
decal add decal/cracks 18.4 1.6 17 -width 2 -height 2
decal add decal/stain 38.6 -1.1 25.6 -pitch -90 -width 2.5 -height 2.5
particles add dust 40.5 0.6 24.5 -extent {8 3 10}

# What is heard.
world set ambience sounds/wind
sound add sounds/brook 22.5 0.4 24.5 -range 10 -volume 0.5
