// corbel new
#include "cli/subcommands.h"
#include "core/text.h"
#include "formats/world_file.h"
#include "operations/files/ready_worlds.h"

#include <QFileInfo>

namespace corbel {

ExitStatus newCommand(QCommandLineParser& parser, const QStringList& words) {
    parser.addOptions({{"size", Text::tr("The grid's width and depth in cells."), "WxD", "64x64"},
                       {"solid", Text::tr("Only rock, with no room.")},
                       {"outdoors", Text::tr("Open ground under the sky, with no room.")},
                       forceOption()});
    if (const std::optional<ExitStatus> status = parseCommandLine(parser, words, 1, 1)) {
        return *status;
    }
    const Result<QSize> size = parseSize(parser.value("size"), gridLimit);
    if (!size) {
        return report(size.error(), WrongUsage);
    }
    const QString path = parser.positionalArguments().first();
    if (QFileInfo(path).size() > 0 && !parser.isSet("force")) {
        return report({Text::tr("“%1” exists already. Add --force to replace it.").arg(path)});
    }
    if (parser.isSet("solid") && parser.isSet("outdoors")) {
        return report({Text::tr("Give --solid or --outdoors, not both.")}, WrongUsage);
    }
    World world(size->width(), size->height());
    if (parser.isSet("outdoors")) {
        world = openGround(size->width(), size->height());
    } else if (!parser.isSet("solid")) {
        world = starterWorld(size->width(), size->height());
    }
    const Result<> saved = saveWorld(world, path);
    return saved ? Done : report(saved.error());
}

} // namespace corbel
