// Every string that a person reads goes through Text::tr, so the whole product is one translation context.
#pragma once

#include <QCoreApplication>
#include <QString>

namespace corbel {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace corbel
