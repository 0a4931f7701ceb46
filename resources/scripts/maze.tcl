# Fills the selection with a maze that has exactly one way between any two places.
menu add "Maze" -help {Carves a maze in the selected rectangle, so select one first. The passage is in cells.} \
        -ask {passage 3 floor 0.0 height 3.0 seed 1} {
    if {[llength [selection get]] != 1} { error "Select one rectangle first." }
    random seed $seed
    lassign [lindex [selection get] 0] x z w d
    set pitch [expr {max($passage, 1) + 1}]
    set columns [expr {($w + 1) / $pitch}]
    set rows [expr {($d + 1) / $pitch}]
    if {$columns < 2 || $rows < 2} { error "The selection is too small for passages that wide." }
    set heights [list -floor $floor -ceiling [expr {$floor + $height}]]

    # A walk that backs up at each dead end.
    cells solid $x $z $w $d
    set seen [dict create {0 0} 1]
    set trail [list {0 0}]
    while {[llength $trail]} {
        lassign [lindex $trail end] i j
        set ways {}
        foreach {di dj} {1 0 -1 0 0 1 0 -1} {
            set a [expr {$i + $di}]
            set b [expr {$j + $dj}]
            if {$a >= 0 && $a < $columns && $b >= 0 && $b < $rows && ![dict exists $seen [list $a $b]]} {
                lappend ways [list $a $b]
            }
        }
        if {![llength $ways]} {
            set trail [lrange $trail 0 end-1]
            continue
        }
        set next [lindex $ways [random integer 0 [expr {[llength $ways] - 1}]]]
        lassign $next a b
        dict set seen $next 1
        lappend trail $next
        cells open [expr {$x + min($i, $a) * $pitch}] [expr {$z + min($j, $b) * $pitch}] \
            [expr {$passage + abs($a - $i) * $pitch}] [expr {$passage + abs($b - $j) * $pitch}] {*}$heights
    }
}
