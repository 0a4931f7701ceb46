# What the player can pick up. Each triggers what it links to as it is taken.

class key {
    title "Key"
    help "Unlocks the doors that name it."
    look -model models/key
    body none
    property key text brass -title "Name of the key"
    property sound sound sounds/pickup -title "Sound"
    passage gives-key key

    on spawn { thing set $self -spin 90 -reach 0.2 }
    on touch {
        if {$other != $player} return
        player give [thing passage $self gives-key]
        thing sound $other $sound
        game message "You have the %1 key." [thing passage $self gives-key]
        thing signal $self -by $other
        thing remove $self
    }
}

class health {
    title "Health"
    help "Heals a player who needs it."
    look -model models/flask
    body none
    property amount number 25 -title "Amount" -min 0 -max 100
    property sound sound sounds/pickup -title "Sound"

    on spawn { thing set $self -spin 60 -reach 0.2 }
    on touch {
        if {$other != $player || [player heal $amount] == 0} return
        thing sound $other $sound
        thing signal $self -by $other
        thing remove $self
    }
}
