# A flight through the level.

class camera {
    title "Camera"
    help "Flies the view along the curve that it links to, looking ahead or at a linked marker. At the end it triggers its other links."
    look -hidden 1
    body none
    property starts choice start -title "Starts" -choices {start trigger} -titles {"At the start" "By a link"}
    property speed number 3 -title "Speed" -unit m/s -min 0.05 -max 50

    on spawn {
        if {$starts eq "start"} { thing send $self trigger }
    }
    on trigger {
        if {[thing curve $self] eq ""} return
        thing follow $self [thing curve $self] -from 0 -speed $speed -faces 1
        game view $self -at [lindex [list {*}[thing linked $self marker] 0] 0]
    }
    on arrival {
        game view
        thing signal $self
    }
}
