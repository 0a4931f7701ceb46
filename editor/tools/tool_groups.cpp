#include "tools/tool_groups.h"

#include "core/text.h"

#include <algorithm>

namespace corbel {

std::vector<ToolGroup> toolGroups() {
    return {{"tools/looking",
             {},
             {{"select", "objects.md"}, {"measure", "objects.md#moving-rotating-and-scaling-exactly"}}},
            {"tools/cells",
             Text::tr("Cells", "a group of tools"),
             {{"room", "tasks/first-room.md"},
              {"corridor", "tasks/first-room.md"},
              {"paint", "tasks/first-room.md#paint-and-light"},
              {"vertex", "controls.md#shaping-with-any-tool"},
              {"shape", "tasks/vault.md"},
              {"terrain", "tasks/garden.md"}}},
            {"tools/masonry",
             Text::tr("Build", "a group of tools"),
             {{"wall", "tasks/house.md"},
              {"opening", "tasks/house.md#the-door-and-the-windows"},
              {"slab", "tasks/house.md#the-upper-floor"},
              {"roof", "tasks/house.md#the-roof"},
              {"tower", "buildings.md"},
              {"moulding", "buildings.md"},
              {"solid", "solids.md"},
              {"curve", "curves.md"},
              {"section", "buildings.md#the-section-view"}}},
            {"tools/scenery",
             Text::tr("Scene", "a group of tools"),
             {{"light", "tasks/lighting.md"},
              {"scatter", "tasks/garden.md#trees-and-bushes"},
              {"water", "scenery.md#water"},
              {"particles", "scenery.md#particles"},
              {"decal", "scenery.md#decals"},
              {"sound", "sound.md"}}},
            {"tools/game",
             Text::tr("Game", "a group of tools"),
             {{"entity", "game.md"},
              {"door", "tasks/door-and-key.md"},
              {"link", "tasks/door-and-key.md#a-lever"},
              {"ladder", "player.md#ladders"}}},
            {"tools/plugins", Text::tr("More", "a group of tools"), {}}};
}

ToolGroup groupOfTool(const std::string& tool) {
    const std::vector<ToolGroup> groups = toolGroups();
    const auto found = std::ranges::find_if(groups, [&](const ToolGroup& group) {
        return std::ranges::count(group.members, tool, &ToolGroup::Member::tool) > 0;
    });
    return found == groups.end() ? groups.back() : *found;
}

QString pageOfTool(const std::string& tool) {
    const ToolGroup group = groupOfTool(tool);
    const auto member = std::ranges::find(group.members, tool, &ToolGroup::Member::tool);
    return member == group.members.end() ? "plugins.md" : member->page;
}

} // namespace corbel
