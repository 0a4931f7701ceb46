# The town of town_bench.cpp. Each house is 7 x 6 m, with a door, windows, an upper floor and a lamp.

proc block {x y z width height depth material} {
    solid make box $x $y $z -size [list $width $height $depth] -material $material
}

# 50 solids, of which the last is the chimney.
proc house-of-solids {x z turn} {
    set ids {}
    foreach side {-2.75 2.75} {
        set along [expr {$z + $side}]
        foreach across {-3 -1 1 3} {
            lappend ids [block [expr {$x + $across}] 0 $along 1 6 0.5 stone/ashlar]
        }
        foreach across {-2 0 2} {
            set sill [expr {$across == 0 ? 0.25 : 1}]
            foreach {bottom height} [list 0 $sill 2.25 1.75 5.25 0.75] {
                lappend ids [block [expr {$x + $across}] $bottom $along 1 $height 0.5 stone/ashlar]
            }
            lappend ids [block [expr {$x + $across}] 4 $along 1.25 0.125 0.75 stone/sandstone]
        }
        lappend ids [solid make wedge $x 6 [expr {$z + ($side > 0 ? 1.625 : -1.625)}] -size {7.5 2.5 3.25} \
            -yaw [expr {$side > 0 ? 0 : 180}] -material roof/tiles]
        lappend ids [block [expr {$x + ($side > 0 ? 3.25 : -3.25)}] 0 $z 0.5 6 5 brick/red]
    }
    lappend ids [block [expr {$x - 0.75}] 3 $z 4.5 0.25 5 wood/planks]
    for {set step 0} {$step < 12} {incr step} {
        lappend ids [block [expr {$x + 2.5}] [expr {$step / 4.0}] [expr {$z - 1.5 + $step / 4.0}] 1 0.25 0.5 wood/dark]
    }
    lappend ids [block [expr {$x + 2}] 7 $z 0.75 2.5 0.75 brick/red]
    object rotate $ids y $turn -about [list $x 0 $z]
}

proc house-of-cells {x z} {
    set left [expr {int($x * 2) - 7}]
    set back [expr {int($z * 2) - 6}]
    foreach row [list $back [expr {$back + 11}]] {
        foreach across {0 4 8 12} {
            slab add [expr {$left + $across}] $row 2 1 -bottom 0 -top 6 -material stone/ashlar
        }
        foreach across {2 6 10} {
            foreach {bottom top} {0 1 2.25 4 5.25 6} {
                slab add [expr {$left + $across}] $row 2 1 -bottom $bottom -top $top -material stone/ashlar
            }
        }
    }
    foreach column [list $left [expr {$left + 13}]] {
        slab add $column [expr {$back + 1}] 1 10 -bottom 0 -top 6 -material brick/red
    }
    slab add [expr {$left + 1}] [expr {$back + 1}] 9 10 -bottom 3 -top 3.25 -material wood/planks
    slab add $left $back 14 12 -bottom 6 -top 7.25 -material roof/tiles
}

proc town {across plot kind} {
    foreach-cell column row [list 0 0 $across $across] {
        set x [expr {10 + $column * $plot}]
        set z [expr {10 + $row * $plot}]
        if {$kind eq "solids"} {
            house-of-solids $x $z [expr {($column * 3 + $row) % 4 * 10 - 10}]
        } else {
            house-of-cells $x $z
        }
        light add point [expr {$x - 1}] 2.25 $z -power 60 -range 8
    }
}
