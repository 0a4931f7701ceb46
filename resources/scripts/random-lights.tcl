# Lights of random tints over random open cells of the selection.
menu add "Random Lights" -help {Scatters lights over the selected cells, so select some first. Power is watts.} \
        -ask {count 8 power 60.0 seed 1} {
    random seed $seed
    set open {}
    foreach-cell x z {
        set cell [cell get $x $z]
        if {![dict get $cell solid] && [dict get $cell diagonal] eq "none"} { lappend open [list $x $z] }
    }
    if {![llength $open]} { error "Select some open cells first." }

    set size [world get cell-size]
    for {set i 0} {$i < $count} {incr i} {
        lassign [lindex $open [random integer 0 [expr {[llength $open] - 1}]]] x z
        set cell [cell get $x $z]
        set floor [tcl::mathfunc::max {*}[dict get $cell floor-corners]]
        set ceiling [tcl::mathfunc::min {*}[dict get $cell ceiling-corners]]
        set y [format %.2f [expr {$floor + ($ceiling - $floor) * [random real 0.4 0.8]}]]
        set color [lmap channel {r g b} { format %.2f [random real 0.3 1] }]
        light add point [expr {($x + 0.5) * $size}] $y [expr {($z + 0.5) * $size}] -power $power -color $color
    }
}
