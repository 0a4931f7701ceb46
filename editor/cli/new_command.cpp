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
    const World world =
        parser.isSet("solid") ? World(size->width(), size->height()) : starterWorld(size->width(), size->height());
    const Result<> saved = saveWorld(world, path);
    return saved ? Done : report(saved.error());
}

} // namespace corbel
