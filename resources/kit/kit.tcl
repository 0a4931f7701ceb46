# Makes the starter kit: one prefab file for each part, in the present folder. The build runs it in an empty level.
# Each part is built round the point 20 0 20, with its front to the south (+Z), and is then saved and taken away.

set middle 20
cells open 0 0 80 80 -floor -5 -ceiling 40

proc everything {} {
    set ids {}
    foreach kind {wall roof spiral moulding solid light entity particles sound water decal group} {
        foreach id [$kind list] {
            if {[object parent $id] eq ""} { lappend ids $id }
        }
    }
    return $ids
}

proc part {name script} {
    uplevel 1 $script
    selection set-objects [everything]
    prefab save $name.cprefab -replace 1
    object delete [everything]
}

# From here on, X and Z are metres from the middle.
proc at {x y z} { list [expr {$::middle + $x}] [expr {$y}] [expr {$::middle + $z}] }

proc path {points} { lmap number $points { expr {$::middle + $number} } }

proc ring {west north east south args} {
    wall add [path [list $west $north $west $south $east $south $east $north]] -closed 1 {*}$args
}

proc round {x z radius args} {
    set points [list [expr {$x - $radius}] $z $x [expr {$z + $radius}] [expr {$x + $radius}] $z $x [expr {$z - $radius}]]
    wall add [path $points] -closed 1 -arcs {90 90 90 90} {*}$args
}

proc block {x y z size material args} { solid make box {*}[at $x $y $z] -size $size -material $material {*}$args }

proc cut {x y z width height args} { opening add {*}[at $x $y $z] -width $width -height $height {*}$args }

proc cover {x y z width depth args} {
    roof add 0 0 2 2 -position [at $x $y $z] -eaves $y -width $width -depth $depth {*}$args
}

proc prop {model x y z {yaw 0}} { entity add prop {*}[at $x $y $z] -model models/$model -yaw $yaw -static 1 }

proc lamp {x y z power range} {
    light add point {*}[at $x $y $z] -power $power -range $range -color {1 0.62 0.3} -size 0.15
}

# The light hangs under the lantern, which would otherwise shut it in.
proc lantern {x y z power range} {
    prop lantern $x $y $z
    lamp $x [expr {$y - 0.25}] $z $power $range
}

proc dining {x y z} {
    prop table $x $y $z
    foreach side {-0.45 0.45} {
        prop chair [expr {$x + $side}] $y [expr {$z + 0.65}] [expr {$side * 20}]
        prop chair [expr {$x + $side}] $y [expr {$z - 0.65}] 180
    }
}

proc house {lower upper tiles} {
    block 0 -1.5 0 {6.2 1.55 7.2} stone/flagstones
    ring -2.8 -3.3 2.8 3.3 -bottom 0.05 -top 2.75 -thickness 0.4 -material $lower -inner-material plaster/white
    cut 1.25 0.05 3.3 1.25 2.2 -fill door -frame 0.1 -material wood/dark
    foreach {x z} {-0.75 3.3 1 -3.3 2.8 0} { cut $x 1 $z 1.1 1.1 -fill glass -frame 0.08 -material wood/dark }

    # The upper storey stands out over the street.
    set floor [block 0 2.75 0.15 {6.1 0.25 7.4} wood/dark]
    solid subtract $floor [block -2 2.5 -0.1 {1.2 1 3.8} wood/dark]
    ring -2.85 -3.35 2.85 3.65 -bottom 3 -top 5.6 -thickness 0.3 -material $upper -inner-material plaster/white
    foreach {x z} {-1.3 3.65 1.3 3.65 1 -3.35 2.85 1} { cut $x 3.9 $z 1 1.2 -fill glass -frame 0.08 -material wood/dark }
    for {set step 0} {$step < 12} {incr step} {
        block -2 0.05 [expr {1.45 - 0.3 * $step}] [list 1.2 [expr {0.25 * $step + 0.2}] 0.3] wood/planks
    }
    moulding add [concat [at -1.35 3 1.8] [at -1.35 3 -1.7]] -profile railing -material wood/dark
    cover 0 5.7 0.15 6 7.3 -ridge z -pitch 48 -overhang 0.35 -material $tiles -gable-material $upper \
        -under-material wood/planks -inner-material plaster/white
    block 1.7 6.4 -2 {0.7 3 0.9} brick/red

    dining 1 0.05 -1.4
    prop shelf -0.4 0.05 -2.9 180
    prop barrel 2.2 0.05 1.2
    lantern 0.6 2.17 0.4 75 7
    prop bed 2 3 -2 180
    prop crate -0.4 3 3 10
    prop chair 2.1 3 2.8 60
    lamp 0.4 4.9 1.4 90 7
}

part timber-house { house stone/rubble plaster/timbered roof/tiles }
part ochre-house { house stone/sandstone plaster/ochre roof/tiles }
part rose-house { house stone/ashlar plaster/rose roof/slate }

part gatehouse {
    wall add [path {-4.5 0 4.5 0}] -bottom -1 -top 7.5 -thickness 3 -material stone/ashlar
    cut 0 0 0 3.5 4.75 -profile pointed -frame 0.3 -material stone/sandstone
    cover 0 7.6 -0.2 9 2.6 -pitch 35 -overhang 0.1 -material roof/slate
    for {set x -3} {$x <= 3} {set x [expr {$x + 1.5}]} { block $x 7.5 1.3 {0.85 0.9 0.4} stone/ashlar }
    foreach x {-6 6} {
        round $x 0.5 2.25 -bottom -1 -top 10.5 -thickness 0.5 -material stone/ashlar
        cover $x 10.5 0.5 5 5 -kind cone -pitch 58 -overhang 0.4 -material roof/slate
        cut $x 7.5 2.75 0.6 1.5 -profile round -fill glass
        solid make cylinder {*}[at $x -1 0.5] -size {4.2 8 4.2} -material stone/ashlar
        cover $x 7.05 0.5 4.1 4.1 -kind cone -pitch 12 -overhang 0 -material wood/planks
        lamp $x 8.4 0.5 120 4
        lantern [expr {$x * 0.45}] 3.2 1.75 60 9
    }
    lantern 0 4.1 0 40 7
}

part bridge {
    wall add [path {0 -7.5 0 7.5}] -bottom -4 -top 0 -thickness 4.5 -material stone/sandstone
    foreach z {-3.8 0 3.8} { cut 0 -4 $z 3.1 3.6 -profile round -frame 0.25 -material stone/ashlar }
    block 0 0 0 {3.8 0.1 15} stone/cobbles
    foreach x {-2.1 2.1} {
        block $x 0 0 {0.4 0.85 15} stone/sandstone
        block $x 0.85 0 {0.55 0.12 15.1} stone/ashlar
    }
}

part chapel {
    material add glass/stained -kind glass -image light/panes
    block 0 -0.5 0 {9.8 0.55 16.8} tile/checker
    ring -4.5 -8 4.5 8 -bottom 0 -top 8.5 -thickness 0.7 -material stone/sandstone -inner-material plaster/white
    cut 0 0.05 8 2.25 3.75 -profile pointed -frame 0.35 -material stone/ashlar
    foreach z {-8 8} {
        cut 0 4.75 $z 2 3.4 -profile pointed -fill glass -glass glass/stained -frame 0.2 -material stone/ashlar
    }
    foreach x {-4.5 4.5} {
        foreach z {-4.75 0 4.75} {
            cut $x 2.75 $z 1.25 4.25 -profile pointed -fill glass -glass glass/stained -frame 0.15 -material stone/ashlar
        }
        foreach z {-7.25 -2.25 2.25 7.25} {
            block [expr {$x * 1.17}] -0.5 $z {0.9 6 0.7} stone/ashlar
            block [expr {$x * 0.9}] 0.05 $z {0.3 8.4 0.5} stone/ashlar
        }
    }
    cover 0 8.6 0 9.7 16.7 -ridge z -pitch 52 -vault pointed -material roof/slate -gable-material stone/sandstone \
        -inner-material plaster/white -under-material plaster/white
    block 0 0.05 -6 {8.2 0.2 3.2} stone/marble
    block 0 0.25 -6.3 {2.2 1 0.9} stone/marble
    foreach x {-2.2 2.2} {
        foreach z {-2 0 2 4} { prop bench $x 0.05 $z }
        prop brazier $x 0.25 -6.3
        particles add fire {*}[at $x 1.33 -6.3]
        lamp $x 2.2 -6 60 9
    }
    foreach z {-2.25 2.25} { block 0 4.7 $z {8.4 0.2 0.2} wood/dark }
    foreach z {-2.25 2.25} { lantern 0 4.2 $z 130 13 }
    sound add sounds/fire {*}[at 0 1.3 -6.3] -range 10 -volume 0.6
}

part bell-tower {
    round 0 0 2.25 -bottom 0 -top 15 -thickness 0.5 -floor 1 -material stone/sandstone -floor-material stone/flagstones
    spiral add {*}[at 0 0 0] -radius 2.05 -height 10.5 -turn-height 3.5 -landing 100 -yaw -130 -material stone/ashlar
    cut 0 0 2.25 1.25 2.3 -profile round -fill door
    foreach {x z} {0 2.25 0 -2.25 2.25 0 -2.25 0} { cut $x 11.75 $z 1.4 2.6 -profile round }
    cover 0 15 0 5 5 -kind cone -pitch 66 -overhang 0.4 -material roof/slate
    block 0 14.2 0 {4.4 0.25 0.25} wood/dark
    prop bell 0 13.25 0
    foreach y {2.6 6.1 9.6} { lamp 0.8 $y 0.8 20 5 }
    lamp 0 12.6 0.9 50 6
}

part cloister {
    ring -6 -6 6 6 -bottom -0.5 -top 3.6 -thickness 0.5 -material stone/rubble -inner-material plaster/ochre
    cut 0 0.05 6 1.5 2.5 -profile round -fill door -frame 0.2 -material stone/sandstone
    ring -3.5 -3.5 3.5 3.5 -bottom -0.5 -top 3.6 -thickness 0.4 -material stone/sandstone
    foreach side {-3.5 3.5} {
        foreach along {-2.1 0 2.1} {
            cut $along 0.05 $side 1.7 2.9 -profile round
            cut $side 0.05 $along 1.7 2.9 -profile round
        }
    }
    foreach side {-4.75 4.75} {
        block 0 -0.5 $side {12 0.55 2.5} tile/terracotta
        block $side -0.5 0 {2.5 0.55 7} tile/terracotta
        cover 0 3.7 $side 12.5 3 -kind hip -pitch 32 -under-material wood/dark
        cover $side 3.7 0 3 12.5 -kind hip -pitch 32 -ridge z -under-material wood/dark
        foreach other {-4.75 4.75} { lantern $side 3 $other 60 9 }
        prop bench [expr {$side * 1.13}] 0.05 0 90
    }
    ring -1 -1 1 1 -bottom 0 -top 0.5 -thickness 0.25 -floor 1 -material stone/marble -floor-material tile/blue
    water add 38 38 4 4 -level 0.4 -ripples 0.2
    foreach {x z} {-2.3 -2.3 2.3 2.3 -2.3 2.3 2.3 -2.3} { prop bush $x 0 $z [expr {$x * $z * 9}] }
    sound add sounds/brook {*}[at 0 0.5 0] -range 7 -volume 0.4
}

part well {
    round 0 0 0.8 -bottom -0.2 -top 0.9 -thickness 0.3 -material stone/rubble
    water add 39 39 2 2 -level 0.55 -width 1.1 -depth 1.1 -murk 0 -clarity 0.1 -ripples 0.05
    foreach x {-0.85 0.85} { block $x 0.9 0 {0.14 1.5 0.14} wood/dark }
    block 0 1.8 0 {1.7 0.1 0.1} wood/dark
    cover 0 2.4 0 1.9 1.3 -pitch 35 -overhang 0.25 -thickness 0.08 -gable-material wood/dark -wall-thickness 0.1
}

part market-stall {
    foreach x {-1.3 1.3} {
        foreach z {-0.8 0.8} { block $x 0 $z {0.1 2.4 0.1} wood/dark }
    }
    block 0 0 0.55 {2.5 0.9 0.6} wood/planks
    cover 0 2.4 0 2.7 1.7 -kind hip -pitch 25 -overhang 0.25 -thickness 0.04 -material cloth/stripes \
        -under-material cloth/stripes
    prop crate -0.7 0 -0.35 12
    prop barrel 0.7 0 -0.35
    lantern 0 2 0.6 25 6
}

part street-lamp {
    prop lamp-post 0 0 0
    lamp -0.58 2.5 0 110 11
}

part dining-table { dining 0 0 0 }
