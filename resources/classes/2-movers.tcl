# Doors, lifts and crates.

class door {
    title "Door"
    help "Slides open when it is used, approached or triggered. It may need a key."
    look -size {2 2.5 0.25} -material wood/door
    body mover
    property opens choice use -title "Opens" -choices {use near trigger} -titles {"When used" "When approached" "By a link"}
    property key text "" -title "Needs key"
    property slides choice up -title "Slides" -choices {up down left right} -titles {"Up" "Down" "Left" "Right"}
    property shift point {0 0 0} -title "Or slides by" -unit m
    property speed number 2.5 -title "Speed" -unit m/s -min 0.05 -max 20
    property wait number 4 -title "Shuts after (0: never)" -unit s -min 0 -max 3600
    property signals flag 0 -title "Opening triggers its links"
    property sound sound sounds/door -title "Sound"
    passage bars
    passage needs-key key
    passage needs-link opens trigger
    state shut {}
    state open 0

    on spawn {
        set shut [thing get $self position]
        thing set $self -reach 1.5 -prompt "Open" -barred [door-locked $self]
    }
    on use {
        if {[thing passage $self needs-link]} {
            if {!$open} { game message "It opens from somewhere else." }
        } elseif {$open && $wait == 0} {
            door-slide 0
        } else {
            door-try
        }
    }
    on touch {
        if {$other == $player ? $opens eq "near" : [thing is $other actor] && ![door-locked $self]} {
            door-try
        }
    }
    on trigger { door-slide [expr {!$open || $wait > 0}] }
    on arrival {
        if {$open && $wait > 0} { thing timer $self $wait }
    }
    on timer {
        # It waits for whoever is near it, or in the doorway that it has left.
        lassign [thing get $self size] width height depth
        set doorway [thing carried $self $shut]
        foreach body [list $player {*}[game find -class actor]] {
            lassign [thing get $body position] x y z
            set inside [expr {hypot($x - [lindex $doorway 0], $z - [lindex $doorway 2]) < max($width, $depth) / 2 + 0.5
                              && abs($y - [lindex $doorway 1]) < $height && [thing get $body solid]}]
            if {$inside || $body in [thing touching $self]} { return [thing timer $self 0.5] }
        }
        door-slide 0
    }
    on blocked { door-slide 1 }
}

# Whether it takes more to open than walking up to it.
proc door-locked {door} {
    expr {[thing passage $door needs-key] ne "" || [thing passage $door needs-link]}
}

proc door-try {} {
    upvar 1 self self open open
    set key [thing passage $self needs-key]
    if {$key ne "" && ![player has $key]} {
        game message "Locked. It needs the %1 key." $key
    } elseif {!$open} {
        uplevel 1 {door-slide 1}
    }
}

proc door-slide {opening} {
    upvar 1 self self shut shut slides slides speed speed open open wait wait sound sound shift shift signals signals
    if {$opening != $open && [info exists sound]} { thing sound $self $sound }
    lassign [thing get $self size] width height depth
    # A lip stays in view. Sideways is along its longer side.
    set across [expr {$opening * (max($width, $depth) - 0.06) * (($slides eq "right") - ($slides eq "left"))}]
    set up [expr {$opening * ($height - 0.06) * (($slides eq "up") - ($slides eq "down"))}]
    set passesOn [expr {$opening && !$open && [info exists signals] && $signals}]
    set open $opening
    if {$passesOn} { thing signal $self }
    thing timer $self -1
    thing set $self -barred [expr {!$open && [door-locked $self]}] \
        -prompt [expr {$open && $wait == 0 ? "Shut" : "Open"}]
    set yaw [expr {[thing get $self yaw] - ($depth > $width ? 90 : 0)}]
    set to [offset [thing carried $self $shut] $yaw $across $up]
    if {[info exists shift] && [lsearch -real -not -exact $shift 0] >= 0} {
        lassign [lmap part $shift {expr {$opening * $part}}] right up back
        set yaw [thing get $self yaw]
        set to [offset [offset [thing carried $self $shut] $yaw $right $up] [expr {$yaw - 90}] $back 0]
    }
    thing move $self $to -speed $speed
}

class lift {
    title "Lift"
    help "A platform that carries what stands on it: up or down, or along a curve that it links to."
    look -size {2 0.2 2} -material metal/tread
    body mover
    property travel number 3 -title "Travel" -unit m -min -1000 -max 1000
    property moves choice ride -title "Moves" -choices {ride trigger always} -titles {"When stood on" "By a link" "Always"}
    property speed number 1.5 -title "Speed" -unit m/s -min 0.05 -max 20
    property wait number 2 -title "Waits" -unit s -min 0 -max 3600
    property sound sound sounds/lift -title "Sound"
    passage carries
    passage rises travel
    passage moves-ridden moves ride
    passage moves-always moves always
    passage needs-link moves trigger
    state home {}
    state away 0

    on spawn {
        set home [thing get $self position]
        if {[thing passage $self moves-always]} { thing timer $self $wait }
    }
    on touch {
        if {$other == $player && !$away && [thing passage $self moves-ridden]} { thing timer $self 0.6 }
    }
    on timer {
        set rides [thing passage $self moves-ridden]
        if {$rides && [thing get $self moving]} return
        set ridden [expr {$player in [thing touching $self]}]
        if {$rides && $away && $ridden} {
            thing timer $self $wait
        } elseif {!$rides || $away || $ridden} {
            lift-go [expr {!$away}]
        }
    }
    on trigger { lift-go [expr {!$away}] }
    on arrival {
        set wanted [expr {$away || $player in [thing touching $self]}]
        if {[thing passage $self moves-always] || ($wanted && [thing passage $self moves-ridden])} {
            thing timer $self $wait
        }
    }
    on blocked { lift-go [expr {!$away}] }
}

proc lift-go {out} {
    upvar 1 self self home home speed speed away away sound sound
    if {[info exists sound]} { thing sound $self $sound }
    set away $out
    set start [thing carried $self $home]
    thing timer $self -1
    if {[thing curve $self] ne ""} {
        thing follow $self [thing curve $self] -to $away -anchor $start -speed $speed
    } else {
        thing move $self [offset $start 0 0 [expr {$away * [thing passage $self rises]}]] -speed $speed
    }
}

class crate {
    title "Crate"
    help "Falls, rides lifts, and slides when it is walked into."
    look -model models/crate
    body crate
}
