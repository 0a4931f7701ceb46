# The benchmarks' level: see tests/support/bench.h.
proc dungeon {lights} {
    random seed 1
    set across [expr {[dict get [world get] width] / 32}]
    set rooms [expr {$across * $across}]
    for {set room 0} {$room < $rooms} {incr room} {
        set x [expr {$room % $across * 32 + 16}]
        set z [expr {$room / $across * 32 + 16}]
        set u [random integer 7 11]
        set v [random integer 7 11]
        set area [list [expr {$x - $u}] [expr {$z - $v}] [expr {2 * $u}] [expr {2 * $v}]]
        cells open $area -floor 0 -ceiling [random integer 4 5]
        cells paint $area floor [lindex {stone/flagstones wood/planks tile/checker} [expr {$room % 3}]]
        cells paint $area ceiling plaster/white
        cells paint $area walls [lindex {stone/ashlar brick/red stone/rubble plaster/ochre} [expr {$room / 2 % 4}]]
        switch [expr {$room % 5}] {
            0 { foreach {i j} {-5 -5 3 -5 -5 3 3 3} { cells solid [expr {$x + $i}] [expr {$z + $j}] 2 2 } }
            1 { shape stairs [expr {$x + 3}] [expr {$z + 3}] 4 4 -along x -from 0 -to 1 }
            2 { shape ramp [expr {$x + 3}] [expr {$z - 7}] 4 4 -along x -from 0 -to 1 }
            3 { cells diagonal [expr {$x - $u}] [expr {$z - $v}] 4 4 nw }
            4 { cells trim $area lower -height 0.4 -material wood/dark }
        }
        if {$x > 32} {
            shape arch [corridor add [expr {$x - 32}] $z $x $z] -span z -rise 1
        }
        if {$z > 32} {
            shape arch [corridor add $x [expr {$z - 32}] $x $z] -span x -rise 1
        }
    }
    for {set light 0} {$light < $lights} {incr light} {
        set room [expr {$light * $rooms / $lights}]
        light add point [expr {$room % $across * 16 + 8 + [random real -1.2 1.2]}] [random real 2 3] \
            [expr {$room / $across * 16 + 8 + [random real -1.2 1.2]}] -color [list 1 [random real 0.6 1] [random real 0.4 1]]
    }
}
