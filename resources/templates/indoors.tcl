# The template for a level indoors: a vaulted hall, a passage with a door, and a furnished room.
# The build runs it on 128 x 128 cells of rock.

proc room {area height floor walls ceiling} {
    cells open $area -floor 0 -ceiling $height
    cells paint $area floor $floor
    cells paint $area walls $walls
    cells paint $area ceiling $ceiling
}

world set ambient {0.03 0.03 0.035}
room {54 56 20 30} 6 stone/flagstones stone/ashlar plaster/white
foreach z {56 66 76} {
    shape groin 54 $z 20 10 -rise 2.5 -smooth 1
    light add point 32 3.6 [expr {$z / 2.0 + 2.5}] -power 150 -range 11 -color {1 0.78 0.52}
    foreach x {27.5 36.5} { entity add prop $x 0 [expr {$z / 2.0 + 2.5}] -yaw 90 -model models/bench -static 1 }
}
foreach x {30 34} { entity add prop $x 0 28.6 -model models/urn -static 1 }

room {62 50 4 6} 3 stone/flagstones stone/sandstone stone/sandstone
shape arch 62 50 4 6 -span x -rise 1 -smooth 1
cells paint 54 56 20 1 walls stone/ashlar
door add 62 52 4 1

room {56 38 16 12} 3.25 wood/planks plaster/ochre wood/dark
instance add kit/dining-table.cprefab 58 40
entity add prop 34.5 0 19.2 -yaw 180 -model models/shelf -static 1
light add point 32 2.5 22 -power 110 -range 8 -color {1 0.72 0.42}

entity add player-start 32 0 41
