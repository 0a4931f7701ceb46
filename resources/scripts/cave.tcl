# Hollows a winding cave out of the selection, with a rough floor and roof.
menu add "Cave" -help {Hollows a cave out of the selected rectangle, so select one first. Heights are metres.} \
        -ask {floor 0.0 height 3.5 roughness 0.5 seed 1 material stone/rock} {
    if {[llength [selection get]] != 1} { error "Select one rectangle first." }
    random seed $seed
    lassign [lindex [selection get] 0] x z w d
    if {min($w, $d) < 10} { error "Select at least 10 by 10 cells." }

    # A round digger wanders about, so all that it hollows out is connected.
    set dug {}
    set u [expr {$w / 2.0}]
    set v [expr {$d / 2.0}]
    set heading [random real 0 6.28]
    for {set step 0} {$step < $w * $d / 10} {incr step} {
        set radius [random real 1.9 3.2]
        for {set j [expr {int($v) - 3}]} {$j <= $v + 3} {incr j} {
            for {set i [expr {int($u) - 3}]} {$i <= $u + 3} {incr i} {
                if {hypot($i + 0.5 - $u, $j + 0.5 - $v) < $radius} {
                    dict set dug [list [expr {$x + $i}] [expr {$z + $j}] 1 1] 1
                }
            }
        }
        set heading [expr {$heading + [random real -0.7 0.7]}]
        set u [expr {max(4, min($w - 4.01, $u + cos($heading)))}]
        set v [expr {max(4, min($d - 4.01, $v + sin($heading)))}]
        if {$u <= 4 || $u >= $w - 4.01 || $v <= 4 || $v >= $d - 4.01} { set heading [expr {$heading + 1}] }
    }
    set area [dict keys $dug]
    cells solid $x $z $w $d
    cells open $area -floor $floor -ceiling [expr {$floor + $height}]
    cells paint $area all $material

    # Welded corners keep the surfaces closed. Corners of rock are cut off to round the walls.
    foreach-cell i j $area {
        corners raise $i $j 1 1 floor [random real 0 [expr {$roughness * 0.5}]] -points [list $i $j]
        corners raise $i $j 1 1 ceiling [random real -$roughness $roughness] -points [list $i $j]
    }
    cells smooth $area floor
    foreach-cell i j $area {
        foreach {corner di dj} {nw -1 -1 ne 1 -1 se 1 1 sw -1 1} {
            if {![dict exists $dug [list [expr {$i + $di}] $j 1 1]] && ![dict exists $dug [list $i [expr {$j + $dj}] 1 1]]} {
                cells diagonal $i $j 1 1 $corner
                break
            }
        }
    }
}
