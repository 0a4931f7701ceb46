#include "assets/resources.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

namespace corbel {

QString resourcePath(const QString& relative) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/corbel/" + relative);
}

void installTranslation() {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QLocale(), "corbel", "_", resourcePath("translations"))) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace corbel
