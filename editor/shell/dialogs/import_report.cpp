// The one report of a batch of imports.
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace corbel {

void showImportReport(QWidget& window, const Value& result, const Models& models) {
    const auto part = [&](const char* key) {
        return memberFromValue<QStringList>(*std::next(std::ranges::find(result.list(), Value(key))), {});
    };
    QStringList characters;
    for (const QString& name : part("models")) {
        const std::shared_ptr<const Model> model = models.find(name);
        if (model && !model->clips().empty()) {
            QStringList clips;
            std::ranges::transform(model->clips(), std::back_inserter(clips), &Clip::name);
            characters.append(Text::tr("%1: %2").arg(name.section('/', -1), clips.join(", ")));
        }
    }
    QStringList sections;
    for (const auto& [title, lines] :
         {std::pair(Text::tr("Not imported"), part("failures")), std::pair(Text::tr("Clips"), characters),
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
