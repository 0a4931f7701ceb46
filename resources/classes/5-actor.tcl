# A character that patrols, and chases and strikes the player on sight.

class actor {
    title "Actor"
    help "Patrols the waypoints or the curve that it links to, and chases the player if hostile. Its death triggers its other links."
    look -model models/warden -clip idle
    body walker
    property hostile flag 1 -title "Hostile"
    property health number 50 -title "Health" -min 1 -max 100000
    property damage number 12 -title "Damage" -min 0 -max 1000
    property sight number 12 -title "Sees" -unit m -min 0 -max 200
    property speed number 1.4 -title "Walks at" -unit m/s -min 0.1 -max 20
    property chase number 2.6 -title "Chases at" -unit m/s -min 0.1 -max 20
    property clips text {idle walk strike fallen} -title "Clips"
    # One of patrol, chase, strike and dead.
    state mode patrol
    state post {}
    state seen 0
    state outward 1

    on spawn {
        set clips [lmap action $clips {thing clip $self $action}]
        set post [lindex [thing linked $self waypoint] 0]
        thing timer $self 0 go
        # Spread out, so that they do not all look in the same step. Only the last four digits of an id are not random.
        thing timer $self [expr {$self % 10000 % 30 / 120.0}] look
    }
    on timer {
        if {$mode eq "dead"} return
        if {$detail eq "look"} {
            thing timer $self 0.25 look
            if {$hostile && [thing sees $self $player -range $sight -angle [expr {$mode eq "patrol" ? 150 : 360}]]} {
                set seen [game time]
                if {$mode eq "patrol"} { actor-become chase }
            } elseif {$mode eq "chase" && ([game time] > $seen + 6 || [player health] == 0)} {
                actor-become patrol
            }
        } elseif {$detail eq "blow"} {
            if {[thing sees $self $player -range 1.6]} { thing hurt $player $damage -by $self }
            thing timer $self 0.5 go
        } else {
            actor-become [expr {$mode eq "strike" ? "chase" : $mode}]
        }
    }
    on arrival {
        if {$mode eq "chase"} {
            actor-become strike
        } elseif {$mode eq "patrol" && $post eq ""} {
            # Round a closed curve again, and back along an open one.
            if {![curve closed $other]} { set outward [expr {!$outward}] }
            thing timer $self 0 go
        } elseif {$mode eq "patrol"} {
            thing set $self -clip [lindex $clips 0]
            thing timer $self [thing property $post pause] go
            set post [lindex [thing linked $post waypoint] 0]
        }
    }
    on blocked {
        if {$mode eq "dead"} return
        thing set $self -clip [lindex $clips 0]
        thing timer $self 2 go
    }
    on hit {
        if {$mode eq "dead"} return
        set health [expr {$health - $detail}]
        if {$health <= 0} {
            actor-become dead
            thing send $self death -by $other
        } elseif {$other == $player} {
            thing send $self trigger -by $other
        }
    }
    on trigger {
        set hostile 1
        set seen [game time]
        if {$mode eq "patrol"} { actor-become chase }
    }
    on death {
        thing set $self -solid 0
        thing signal $self -by $other
    }
}

proc actor-become {next} {
    upvar 1 self self mode mode post post clips clips speed speed chase chase outward outward
    lassign $clips idle walk strike fallen
    set mode $next
    thing stop $self
    thing timer $self -1 go
    if {$mode eq "chase"} {
        thing walk $self $::player -speed $chase -within 1.1
        thing set $self -clip $walk
    } elseif {$mode eq "strike"} {
        thing face $self $::player
        thing set $self -clip $strike
        thing timer $self 0.5 blow
    } elseif {$mode eq "dead"} {
        thing set $self -clip $fallen
    } elseif {$post ne ""} {
        thing walk $self $post -speed $speed
        thing set $self -clip $walk
    } elseif {[thing curve $self] ne ""} {
        thing follow $self [thing curve $self] -to $outward -speed $speed
        thing set $self -clip $walk
    } else {
        thing set $self -clip $idle
    }
}
