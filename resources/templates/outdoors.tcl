# The template for a level outdoors: a level clearing among low hills, with a house, a path and trees.
# The build runs it on 128 x 128 cells of open ground.

world set bake-density 6
foreach {x z radius height} {9 10 12 3  30 3 11 2  56 12 13 3.5  60 42 10 1.5  3 40 10 2} {
    terrain stroke [list $x $z] -brush raise -radius $radius -strength $height
}
terrain stroke {32 62 31 48 33 40 31 33} -brush paint -material ground/dirt -radius 1.6 -strength 1
instance add kit/timber-house.cprefab 52 50
instance add kit/well.cprefab 72 66

random seed 2
foreach {model x z} {tree 20 30  tree 44 24  tree 14 16  tree 50 38  cypress 24 22  cypress 37 25  cypress 52 14
                     bush 25 34  bush 35 31  bush 28 41  bush 41 36} {
    object drop [entity add prop $x 20 $z -model models/$model -yaw [random integer 0 359] -static 1]
}
