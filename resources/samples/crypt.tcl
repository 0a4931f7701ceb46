# Builds crypt.corbel, the second half of the sample game, which has a class and a script of its own:
#   corbel new crypt.corbel --solid --size 96x112 --force
#   corbel run crypt.corbel -e "object next-id 1; $(cat crypt.tcl)" --save

level-code set {# Each seal that is shot wakes the wardens that it links to. The last one opens the vault.
class seal {
    extends target
    title "Seal"
    help "The vault opens once all of these have been shot."
    on hit {
        if {$struck} return
        set struck 1
        thing set $self -clip down
        thing signal $self -by $other
        if {[incr ::sealsLeft -1] > 0} {
            game message "Seals left: %1" $::sealsLeft
        } else {
            game message "The vault opens."
            thing send [game find Vault] trigger
        }
    }
}

set sealsLeft [llength [game find -class seal]]

on player spawn {
    if {$::sealsLeft > 0} { game message "Shoot the three seals." }
}}

# X and Z are in cells here, like everything else in this script.
proc put {class x y z args} {
    entity add $class [expr {$x / 2.0}] $y [expr {$z / 2.0}] {*}$args
}
proc glow {x y z power color} {
    light add point [expr {$x / 2.0}] $y [expr {$z / 2.0}] -power $power -color $color -range 11
}
proc carve {area floor ceiling floorMaterial material} {
    cells open $area -floor $floor -ceiling $ceiling
    cells paint $area all $material
    cells paint $area floor $floorMaterial
}
proc seal {x y z yaw sleepers} {
    set wardens [lmap {wx wz} $sleepers { put actor $wx 0 $wz -yaw $yaw -attributes {hostile 0} }]
    put seal $x $y $z -yaw $yaw -targets $wardens
}
set fire {1 0.58 0.26}
set moon {0.45 0.65 1}

world set title "The Crypt"
world set exposure 0.75
world set ambient {0.03 0.035 0.045}
world set sky {0.1 0.16 0.36}
world set sun-color {0.55 0.7 1}
world set sun-pitch 72
world set sun-strength 1.6

# The stairs down, and the rotunda with moonlight through its eye.
carve {45 70 6 36} 0 6.5 stone/flagstones stone/ashlar
shape stairs 45 84 6 12 -along z -from 0 -to 3
cells open 45 96 6 10 -floor 3
shape vault 45 70 6 36 -span x -rise 1.2 -smooth 1
foreach z {76 88 100} { glow 48 4.6 $z 60 {0.45 1 0.65} }
put player-start 48 3 103
carve {33 40 30 30} 0 8 stone/cobbles stone/rubble
shape dome 33 40 30 30 -rise 3.5 -smooth 1
foreach {x z corner} {33 40 nw 56 40 ne 56 63 se 33 63 sw} { cells diagonal $x $z 7 7 $corner }
cells set 46 53 4 4 -sky 1
cells raise 44 51 8 8 floor 0.2
foreach side {floor walls} { cells paint 44 51 8 8 $side stone/marble }
put health 48 0.2 55 -attributes {amount 50}
foreach {x z} {40 47 56 47 40 63 56 63} {
    put prop $x 0 $z -model models/brazier -static 1
    light set [glow $x 1.8 $z 75 $fire] -flicker 0.35
}

# West: tombs.
carve {6 44 20 22} 0 4.75 stone/flagstones brick/red
carve {26 53 7 4} 0 3 stone/flagstones brick/buff
shape arch 26 53 7 4 -span z -rise 0.9 -smooth 1
door add 29 53 1 4
foreach x {6 16} {
    foreach z {44 55} {
        shape groin $x $z 10 11 -rise 1.75 -smooth 1
        glow [expr {$x + 5}] 2.8 [expr {$z + 5.5}] 60 $fire
    }
    foreach z {45 63} {
        cells raise [expr {$x + 3}] $z 4 2 floor 0.7
        foreach side {floor walls} { cells paint [expr {$x + 3}] $z 4 2 $side stone/marble }
    }
}
seal 8 0 55 -90 {9 50 9 60}

# East: a seal beyond the lava.
carve {70 46 22 18} 0 6 stone/flagstones stone/rock
carve {63 53 7 4} 0 3 stone/flagstones brick/buff
shape arch 63 53 7 4 -span z -rise 0.9 -smooth 1
shape vault 70 46 22 18 -span z -rise 2.25 -smooth 1
door add 66 53 1 4
cells raise 78 46 8 18 floor -0.3
put hazard 82 -0.3 55 -size {4 0.12 9}
foreach z {50 60} { glow 82 0.9 $z 110 {1 0.3 0.06} }
glow 89 3 55 50 $moon
glow 73 3 55 40 $fire
seal 89.5 0 55 90 {72 48}
put health 72 0 62

# North: the last seal, and the vault.
carve {40 18 16 16} 0 5.5 tile/checker stone/ashlar
carve {45 34 6 6} 0 3.75 stone/flagstones stone/ashlar
shape arch 45 34 6 6 -span x -rise 1.6 -profile pointed -smooth 1
shape groin 40 18 16 16 -rise 1.9 -smooth 1
glow 48 3.6 26 130 $moon
seal 42 0 20 -135 {54 20 54 31}
carve {45 14 6 4} 0 3.25 stone/marble stone/marble
shape arch 45 14 6 4 -span x -rise 1 -smooth 1
entity property [door add 45 16 6 1 -opens trigger -name Vault -material metal/plates] wait 0
carve {42 2 12 12} 0 5 wood/parquet plaster/ochre
shape dome 42 2 12 12 -rise 1.6 -smooth 1
glow 48 3 8 130 {1 0.85 0.5}
material add gold -color {0.95 0.62 0.1} -metallic 1 -roughness 0.22
put prop 48 0 4.5 -model models/queen -material gold -scale 1.6 -name Prize
foreach x {44 52} { put prop $x 0 4 -model models/urn -static 1 }
put exit 48 0 7 -size {3 2.5 1}

# Damp air, in which the moonbeam shows, and wet floors.
world set fog-color {0.03 0.05 0.06}
world set fog 0.004
world set mist 0.12
world set mist-fade 0.5
world set shafts 0.04
material set stone/flagstones -roughness 0.3
foreach {x z} {20 23.5 28 23.5 20 31.5 28 31.5} { particles add fire $x 1.08 $z }
particles add dust 24 3.5 27.5 -extent {4 6 4}
foreach {x z yaw} {22.5 49.2 90 25.5 48.4 -90} { decal add decal/streaks $x 4.4 $z -yaw $yaw -width 3 -height 2 }

# What is heard.
world set ambience sounds/cave
world set music sounds/music
foreach {x z} {20 23.5 28 23.5 20 31.5 28 31.5} { sound add sounds/fire $x 1.2 $z -range 9 -volume 0.7 }
