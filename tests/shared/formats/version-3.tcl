# What version-3.corbel holds: all that version 3 of the format adds. No file of that name is ever changed.
object next-id 4503599627360001
world set bake-density 2
cells open 4 4 8 8 -floor 0 -ceiling 3
cells paint 4 4 8 2 floor tile/blue
cells paint 4 9 8 2 floor tile/blue
material add teal -color {0 0.5 0.5}
set lamp [light add spot 4 2 4 -roll 30 -cone 150]
set barrel [entity add prop 3 0.4 3 -model models/barrel -pitch 80 -roll 10 -stretch {1 1.5 -1} -static 1 -targets $lamp]
set sheet [patch make sheet 5 0 5 1 0.5 1 -tessellation 2 -material teal]
group add [list [group add [list $lamp $barrel] -name Inner] $sheet] -name Outer
