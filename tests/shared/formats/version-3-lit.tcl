# What version-3-lit.corbel holds: the sky, the air, scenery and a switched light. No file of that name is ever changed.
object next-id 1
foreach {name value} {bake-density 2 sky-kind physical clouds 0.5 fog 0.01 mist 0.1 shafts 0.02 bloom 0.1 tone-curve plain
                      sky {0.3 0.4 0.6} sun-color {1 0.9 0.8} sun-strength 1.5 fog-color {0.5 0.5 0.6}} { world set $name $value }
cells open 4 4 8 8 -floor 0 -ceiling 3
cells set 4 4 2 2 -sky 1
light add point 4 2 4 -switchable 1 -pulse 0.5 -period 3
entity add prop 5 0 5 -size {0.5 0.5 0.5} -static 1
water add 4 4 4 4 -level 0.25 -clarity 1
particles add smoke 3 1 5 -rate 4
decal add decal/arrow 4 1.5 2 -roll 90
