// TrenchBroom's groups, which it saves as entities of the class func_group.
#include "quake/conversion.h"
#include "world/objects/family.h"
#include "world/objects/layers.h"

namespace corbel::quake {

ObjectId addGroupFor(World& world, const Source& source) {
    Group group;
    group.name = source.className();
    source.adopt(group);
    return world.put(group);
}

void addGroups(Conversion& conversion) {
    World& world = conversion.world;
    std::map<QString, ObjectId> byNumber;
    for (Source& source : conversion.sources) {
        if (source.className() == "func_group" && source.text("_tb_type") != "_tb_layer") {
            Group group;
            group.name = source.text("_tb_name");
            source.adopt(group);
            source.parent = world.put(group);
            if (source.has("_tb_id")) {
                byNumber[source.text("_tb_id")] = source.parent;
            }
        }
        if (source.has("_tb_transformation")) {
            conversion.tally.count(Text::tr("Linked groups that are now plain ones: %1"));
        }
    }
    for (Source& source : conversion.sources) {
        const auto outer = byNumber.find(source.text("_tb_group"));
        if (outer != byNumber.end() && source.parent == 0) {
            source.parent = outer->second;
        } else if (outer != byNumber.end()) {
            world.changeObject(source.parent, [&](Object& group) { group.parent = outer->second; });
        }
    }
    mendFamilies(world);
    for (Source& source : conversion.sources) {
        if (source.parent != 0) {
            source.layer = layerOf(world, source.parent);
        }
        source.isLeftOut = source.layer != 0 && world.find<Layer>(source.layer)->omitted;
    }
}

} // namespace corbel::quake
