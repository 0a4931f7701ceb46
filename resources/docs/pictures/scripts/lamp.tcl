open templates/indoors.corbel
layout lighting; object delete [lrange [light list] 0 2]; world set ambient {0.004 0.004 0.006}
foreach x {30 33} { shape pillar [expr {2 * $x}] 67 2 2 -smooth 1 }
cells paint 54 56 1 30 walls brick/red; camera set 32 2.2 39.5 -yaw 0 -pitch -8
set lamp [light add point 28.5 1.4 32 -power 260 -range 16 -color {1 0.8 0.55}]; selection set-objects $lamp
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
picture window
object move $lamp 0.6 0 0
