# What sets other things off, and volumes that act on whoever enters them.

class switch {
    title "Switch"
    help "A lever. Using it triggers what it links to."
    look -model models/lever -clip off
    property once flag 0 -title "Only once"
    property message text "" -title "Message"
    property sound sound sounds/switch -title "Sound"
    state on 0

    on spawn { thing set $self -prompt "Pull" }
    on use {
        if {$on && $once} return
        set on [expr {!$on}]
        thing sound $self $sound
        thing set $self -clip [expr {$on ? "on" : "off"}]
        game message $message
        thing signal $self -by $other
    }
    on trigger { thing send $self use -by $other }
}

class target {
    title "Target"
    help "Shooting it triggers what it links to."
    look -model models/target -clip up
    body none
    property message text "" -title "Message"
    state struck 0

    on hit {
        if {$struck} return
        set struck 1
        thing set $self -clip down
        game message $message
        thing signal $self -by $other
    }
}

class trigger {
    title "Trigger"
    help "An unseen volume. Entering it triggers what it links to."
    look -size {2 2.5 2} -hidden 1
    body none
    property by choice player -title "Set off by" -choices {player anything} -titles {"The player" "Any body"}
    property once flag 1 -title "Only once"
    property leaving flag 0 -title "Also on leaving"
    property checkpoint flag 0 -title "Checkpoint"
    property message text "" -title "Message"
    passage takes-weight by anything
    state inside 0
    state spent 0

    on touch {
        if {$spent || ($by eq "player" && $other != $player) || [incr inside] > 1} return
        set spent $once
        if {$checkpoint} { player checkpoint [thing get $self position] [thing get $self yaw] }
        game message $message
        thing signal $self -by $other
    }
    on leave {
        if {$spent || ($by eq "player" && $other != $player) || [incr inside -1] > 0} return
        if {$leaving} { thing signal $self -by $other }
    }
}

class teleporter {
    title "Teleporter"
    help "Sends the player to what it links to, facing the way that does."
    look -model models/teleporter -size {0.8 2 0.8}
    body none
    passage teleports
    state arriving 0

    on touch {
        set to [lindex [thing linked $self] 0]
        if {$other != $player || $arriving || $to eq "" || ![thing passage $self teleports]} return
        if {[thing is $to teleporter]} { thing property $to arriving 1 }
        thing set $player -position [thing get $to position] -yaw [thing get $to yaw]
    }
    on leave {
        if {$other == $player} { set arriving 0 }
    }
}

class hazard {
    title "Hazard"
    help "Hurts every body that is in it. A link switches it off and on."
    look -size {2 0.1 2} -material ground/lava
    body none
    property damage number 40 -title "Damage a second" -min 0 -max 10000
    property active flag 1 -title "Active"
    passage hurts active
    state burning 0

    on touch {
        if {!$burning} { thing send $self timer }
        set burning 1
    }
    on timer {
        set burning [expr {[llength [thing touching $self]] > 0}]
        if {$burning} { thing timer $self 0.25 }
        if {$active} {
            foreach body [thing touching $self] { thing hurt $body [expr {$damage / 4}] -by $self }
        }
    }
    on trigger { set active [expr {!$active}] }
}

class exit {
    title "Exit"
    help "An unseen volume that ends the level, and may lead to another world in the same folder."
    look -size {2 2.5 1} -hidden 1
    body none
    property world text "" -title "Next world"
    passage ends
    passage leads-to world

    on touch {
        if {$other == $player && [thing passage $self ends]} { game finish [thing passage $self leads-to] }
    }
    on trigger { game finish [thing passage $self leads-to] }
}
