#include "assets/resources.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace corbel {

QString resourcePath(const QString& relative) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/corbel/" + relative);
}

QString chosenLanguage() {
    return QSettings("corbel").value("language", "system").toString();
}

void chooseLanguage(const QString& language) {
    QSettings("corbel").setValue("language", language);
}

void installTranslation() {
    const QString language = chosenLanguage();
    const QLocale locale = language == "system" ? QLocale() : QLocale(language);
    for (const auto& [name, folder] : {std::pair("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       {"corbel", resourcePath("translations")}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, name, "_", folder)) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace corbel
