# Pillars along the two long sides of the selection, with an arch between each pair.
menu add "Colonnade" -help {Lines the selected open cells with pillars, so select some first. Sizes are cells.} \
        -ask {pillar 2 gap 4 rise 0.75} {
    if {[llength [selection get]] != 1} { error "Select one rectangle of open cells first." }
    if {$pillar < 1 || $gap < 2} { error "A pillar is at least 1 cell wide, and a gap 2." }
    lassign [lindex [selection get] 0] x z w d
    set alongX [expr {$w >= $d}]
    set length [expr {max($w, $d)}]
    set across [expr {min($w, $d)}]
    set rows [expr {$across > 2 * $pillar ? [list 0 [expr {$across - $pillar}]] : 0}]

    foreach row $rows {
        for {set at 0} {$at + $pillar <= $length} {incr at [expr {$pillar + $gap}]} {
            set next [expr {$at + $pillar}]
            if {$alongX} {
                set post [list [expr {$x + $at}] [expr {$z + $row}] $pillar $pillar]
                set bay [list [expr {$x + $next}] [expr {$z + $row}] $gap $pillar -span x]
            } else {
                set post [list [expr {$x + $row}] [expr {$z + $at}] $pillar $pillar]
                set bay [list [expr {$x + $row}] [expr {$z + $next}] $pillar $gap -span z]
            }
            if {$pillar > 2} { shape pillar {*}$post } else { cells solid {*}$post }
            if {$next + $gap + $pillar <= $length} { shape arch {*}$bay -rise $rise }
        }
    }
}
