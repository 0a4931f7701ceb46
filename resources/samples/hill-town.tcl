# Builds the showcase from the starter kit. The build runs it on 160 x 208 cells of open ground.
# X and Z are metres. The way leads north (-Z): over the river, through the gate, up the street and on to the chapel.

proc area {west north east south} {
    lmap metres [list $west $north [expr {$east - $west}] [expr {$south - $north}]] { expr {round(2 * $metres)} }
}

proc between {value low high} { expr {min(max($value, $low), $high)} }

proc smooth {share} {
    set share [between $share 0.0 1.0]
    expr {$share * $share * (3 - 2 * $share)}
}

# The street climbs one metre in six, from the gate to the market.
proc street-height {z} { between [expr {(70 - $z) / 6.0}] 0 4 }

proc land-height {x z} {
    set outside [expr {hypot([between $x 18 60] - $x, [between $z 8 72] - $z)}]
    set hill [expr {([street-height $z] + 2 * [smooth [expr {(40 - $z) / 8.0}]]) * (1 - [smooth [expr {$outside / 17}]])}]
    set fromRoad [smooth [expr {(abs($x - 40) - 4) / 14.0}]]
    set bend [expr {1.5 * $fromRoad * sin($x / 7.0)}]
    set beach [expr {3.5 * [smooth [expr {(abs($x - 40) - 6) / 10.0}]] * ($z > 84)}]
    set river [smooth [expr {(7.0 + $beach - abs($z - 84 - $bend)) / (3.5 + $beach)}]]
    set knolls [expr {0.45 * (1 + sin($x / 4.3 + 1) * cos($z / 5.1)) * $fromRoad * [smooth [expr {$outside / 5}]]}]
    expr {round(100 * (($hill + $knolls) * (1 - $river) - 3.4 * $river)) / 100.0}
}

# A linked copy of a part of the kit, with its middle over a point.
proc put-part {part x y z {yaw 0}} {
    set id [instance add kit/$part.cprefab 4 4 -name $part]
    lassign [object bounds $id] west - north east - south
    set byX [expr {round(4 * ($x - ($west + $east) / 2)) / 4.0}]
    set byZ [expr {round(4 * ($z - ($north + $south) / 2)) / 4.0}]
    object move $id $byX $y $byZ
    object rotate $id y $yaw -about [list $x $y $z]
    return $id
}

proc doors-of {id} {
    set doors {}
    foreach child [object children $id] {
        if {$child in [entity list] && [dict get [entity get $child] class] eq "door"} { lappend doors $child }
        lappend doors {*}[doors-of $child]
    }
    return $doors
}

proc plant {model x z {y ""}} {
    if {$y eq ""} { set y [land-height $x $z] }
    entity add prop $x $y $z -model models/$model -yaw [random integer 0 359] -scale [random real 0.85 1.25] -static 1
}

proc hint {x y z text} {
    entity add trigger $x $y $z -size {4 2.5 3} -attributes [list checkpoint 1 message $text]
}

random seed 5
world set title "Hill Town"
world set bake-density 4
world set ambient {0.012 0.012 0.018}
sky dusk
sky sun 138 4.5
world set sky [lmap part [world get sky] { expr {0.55 * $part} }]
world set sun-strength [expr {0.7 * [world get sun-strength]}]
world set fog 0.0025
world set fog-color {0.24 0.18 0.16}
world set shafts 0
world set exposure 0.5
world set ambience sounds/crickets
player model models/warden
player preset adventure
world set player-speed 3
entity set [entity list] -position {40 0 97}

# The land, and the river.
set heights {}
for {set z 0} {$z <= 208} {incr z} {
    for {set x 0} {$x <= 160} {incr x} { lappend heights [land-height [expr {$x / 2.0}] [expr {$z / 2.0}]] }
}
terrain heights 0 0 160 208 $heights
terrain stroke {40 103 40 91} -brush paint -material ground/dirt -radius 2.6 -strength 1
terrain stroke {40 77 40 72} -brush paint -material ground/dirt -radius 2.6 -strength 1
terrain stroke {1 84 20 84.5 40 84 56 85 79 83} -brush paint -material ground/sand -radius 6 -strength 1
water add {*}[area 0 76 80 94] -level -1.7 -color {0.2 0.42 0.38} -ripples 0.4
foreach x {30 50} { sound add sounds/brook $x -1 84 -range 18 -volume 0.7 }
put-part bridge 40 0 84
foreach {x z yaw} {43.25 93 0 36.75 75.5 180} { put-part street-lamp $x 0 $z $yaw }

# The gate, and the walls that follow the hill.
put-part gatehouse 40 0 72
foreach {points top} {{18 72 32 72} 5.5  {48 72 60 72} 5.5  {18 72 18 52} 6.5  {60 52 60 72} 6.5
                      {18 52 18 34} 8  {60 34 60 52} 8  {18 34 18 8 60 8 60 34} 9} {
    wall add $points -bottom -1 -top $top -thickness 1 -material stone/rubble
}
foreach {x z eaves} {18 72 8  60 72 8  18 34 11.5  60 34 11.5} {
    solid make cylinder $x -1 $z -size [list 4 [expr {$eaves + 1}] 4] -material stone/ashlar
    roof add 0 0 8 8 -position [list $x $eaves $z] -eaves $eaves -kind cone -pitch 50 -material roof/tiles
}

# The street of linked houses.
cells paint {*}[area 36 46 44 74] floor stone/cobbles
foreach {part x z} {timber-house 32.5 64  ochre-house 32.5 57  timber-house 32.5 50
                    rose-house 47.5 64  timber-house 47.5 57  ochre-house 47.5 50} {
    set isWest [expr {$x < 40}]
    set y [expr {round(20 * [street-height [expr {$isWest ? $z - 1.25 : $z + 1.25}]]) / 20.0}]
    cells flatten {*}[area [expr {$x - 3.5}] [expr {$z - 3}] [expr {$x + 3.5}] [expr {$z + 3}]] floor -to $y
    put-part $part $x $y $z [expr {$isWest ? 90 : -90}]
}
foreach {x z yaw} {37.25 67.5 180  42.75 60.5 0  37.25 53.5 180  42.75 46.5 0} {
    put-part street-lamp $x [expr {[street-height $z] + 0.02}] $z $yaw
}
foreach {x z} {43.2 68.2 43.3 69 36.8 60.4} { entity add prop $x [street-height $z] $z -model models/barrel -static 1 }

# The market, and the inn, whose upper room has the key to the cloister.
cells flatten {*}[area 18 34 60 46] floor -to 4
cells paint {*}[area 28 34 52 46] floor stone/flagstones
put-part well 40 4 42
put-part market-stall 33 4 36
put-part rose-house 55 4 40.5 -90
put-part timber-house 24.5 4 40.5 90
entity add key 24.5 7 40 -attributes {key cloister}
particles add smoke 22.4 13.4 38.8 -opacity 0.25
hint 40 4 46 "The bell is silent. The cloister's key is upstairs in the timbered inn, on your left."

# The terrace, with the chapel, its tower and the cloister.
cells flatten {*}[area 18 8 60 34] floor -to 6
cells paint {*}[area 24 29 50 34] floor stone/flagstones
cells paint {*}[area 18 33 60 35] walls stone/ashlar
shape stairs {*}[area 37 34 43 39] -along z -from 4 -to 6 -reversed 1
cells paint {*}[area 37 34 43 39] all stone/ashlar
foreach {from to} {20 37  43 58} { moulding add [list $from 6 33.75 $to 6 33.75] -profile railing -material stone/sandstone }
put-part chapel 40 6 20
entity property [doors-of [put-part bell-tower 49 6 26]] key tower
entity property [doors-of [put-part cloister 26.5 6 21]] key cloister
foreach {x yaw} {35.5 180  44.5 0} { put-part street-lamp $x 6 32.5 $yaw }
hint 40 6 31 "The tower is locked. Its key lies in the crypt, which a lever in the cloister opens."

# The crypt lies under the chapel. Slabs are the ground over it.
foreach room [list [area 34 13 46 27] [area 46 25 48 34]] {
    cells flatten {*}$room floor -to 1.5
    cells paint {*}$room all stone/rubble
    cells paint {*}$room floor stone/flagstones
    slab add {*}$room -bottom 4.75 -top 6 -material stone/rubble
    cells paint {*}$room floor stone/flagstones -slab 0
}
shape stairs {*}[area 46 35 48 41] -along z -from 1.5 -to 4
cells flatten {*}[area 46 34 48 35] floor -to 1.5
cells paint {*}[area 46 34 48 41] all stone/ashlar
foreach x {38 42} {
    wall add [list $x 13 $x 27] -bottom 1.5 -top 4.75 -thickness 0.6 -material stone/ashlar
    foreach z {15 18.35 21.65 25} { opening add $x 1.5 $z -profile round -width 2.8 -height 3 }
}
foreach {x z} {36 16 36 23 44 16} { solid make box $x 1.5 $z -size {1 0.85 2.2} -material stone/marble }
foreach {x z} {40 14.5 44.5 23 35.5 19.5} {
    entity add prop $x 1.5 $z -model models/brazier -static 1
    particles add fire $x 2.58 $z
    light add point $x 3.3 $z -power 45 -range 8 -color {1 0.5 0.2} -flicker 0.3
}
light add point 47 3.8 30 -power 20 -range 6 -color {1 0.6 0.3}
sound add sounds/cave 40 3 20 -kind ambience -extent {12 3 14} -range 3
entity add key 36 1.5 14 -attributes {key tower}
set grate [entity add door 47 1.5 33.5 -size {2 3.25 0.2} -material metal/plates -name Crypt \
    -attributes {opens trigger wait 0 slides down}]
entity add switch 26.5 6.05 16 -targets $grate -attributes {once 1 message "Under the terrace, the crypt opens."}

# The goal.
set bell [sound add sounds/bell 49 19.5 26 -loop 0 -range 80]
entity add trigger 49 14.5 26 -size {4 0.5 4} -targets $bell -attributes {message "The evening bell rings over the town."}
entity add exit 49 18 26 -size {4 1 4}
level-code set {on player spawn {
    game message "Night is falling. Climb the tower, and ring the evening bell."
}}

# A watchman does his round with a torch.
set round [curve add bspline {40 0.4 68  39 2 58  40 3.7 48  44 4 43  36 4 40  35 4 45  41 3.5 49  41 1.5 61} -closed 1]
set watchman [entity add prop 40 1 64 -model models/warden -name Watchman]
entity patrol $watchman $round
object attach [entity add prop 40 2 64 -model models/torch] $watchman "right hand"

# Trees.
foreach {x z} {53 12  55.5 17  56 30  47.5 12  21 31  22 11  31 11} { plant cypress $x $z 6 }
foreach {x z} {35.5 96  44.5 97  34 102  13 66  11 58  65 64  67 55  12 40  66 36  23 66  55 60} { plant cypress $x $z }
foreach {x z} {27 96  53 95  14 95  66 97  8 73  71 72  24 56  55 67  70 46  7 50  9 22  70 20} { plant tree $x $z }
foreach {x z} {36 92.5  45 92  30 75  27 74.5  50 75  54 74.5  22 74  31 93  49 99} { plant bush $x $z }
