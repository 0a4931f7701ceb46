// The entity classes that an `.fgd` file defines for Hammer and TrenchBroom.
#pragma once

#include "core/geometry.h"
#include "core/result.h"

#include <QStringList>
#include <vector>

namespace corbel::quake {

struct FgdChoice {
    QString value;
    QString title;
    bool isOn = false; ///< For a flag.
};

struct FgdKey {
    QString name;
    QString type; ///< In lower case.
    QString title;
    QString fallback;
    std::vector<FgdChoice> choices;
};

struct FgdClass {
    QString name;
    QString help;
    bool isBrushes = false;
    std::vector<FgdKey> keys; ///< With those of its bases.
};

/// With the files that it includes. Base classes are left out. An error names the file and the line.
Result<std::vector<FgdClass>> loadFgd(const QString& path);

} // namespace corbel::quake
