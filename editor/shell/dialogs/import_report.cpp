// The one report of a batch of imports.
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace corbel {

void showImportReport(QWidget& window, const Value& result) {
    const auto part = [&](const char* key) {
        return memberFromValue<QStringList>(*std::next(std::ranges::find(result.list(), Value(key))), {});
    };
    QStringList sections;
    for (const auto& [title, lines] : {std::pair(Text::tr("Not imported"), part("failures")),
                                       std::pair(Text::tr("Changed or left out"), part("report"))}) {
        if (!lines.empty()) {
            sections.append(title + "\n• " + lines.join("\n• "));
        }
    }
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("importReport");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Import"));
    dialog->resize(620, 340);
    auto* text =
        new QPlainTextEdit(sections.empty() ? Text::tr("Nothing was changed or left out.") : sections.join("\n\n"));
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(plainLabel(Text::tr("Models imported: %1").arg(part("models").size())));
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->show();
}

} // namespace corbel
