# Classes that only stand somewhere, and what the others share.

class player-start {
    title "Player start"
    help "Where the player begins."
    body none
}

class marker {
    title "Marker"
    help "A named place."
}

class prop {
    title "Prop"
    help "Scenery: a model, or a box if it has only a size."
}

class waypoint {
    title "Waypoint"
    help "An unseen place. Link an actor to one, and that to the next, for a patrol; or link a teleporter to it."
    look -hidden 1
    body none
    property pause number 1 -title "Pause" -unit s -min 0 -max 3600
}

class ladder {
    title "Ladder"
    help "The player climbs it by going forward while looking up, or by walking against the wall behind it."
    look -size {0.7 3 0.2} -material wood/dark
    body none
    passage climbs
}

# A point moved along a heading, to its right and upward.
proc offset {point yaw right up} {
    lassign $point x y z
    set angle [expr {$yaw * acos(-1) / 180}]
    list [expr {$x + $right * cos($angle)}] [expr {$y + $up}] [expr {$z - $right * sin($angle)}]
}
