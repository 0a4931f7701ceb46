// How the tools are sorted in the tool bar and the Tools menu, and where the manual explains each.
#pragma once

#include <QString>

#include <string>
#include <vector>

namespace corbel {

struct ToolGroup {
    struct Member {
        std::string tool; ///< Its id.
        const char* page; ///< From the manual's folder.
    };

    std::string menu; ///< Its section of the Tools menu.
    QString title;
    std::vector<Member> members; ///< They are shown in the order in which the toolbox has them.
};

/// The last has no members: it takes the tools of other people's plugins.
std::vector<ToolGroup> toolGroups();
ToolGroup groupOfTool(const std::string& tool);
QString pageOfTool(const std::string& tool);

} // namespace corbel
