#include "panels/row_form.h"

#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QScrollBar>
#include <QTimer>

namespace corbel {

namespace {

/// Differs for any two fields that need different widgets.
QString signatureOf(const Field& field) {
    const QStringList parts{QString::fromStdString(field.name), QString::number(static_cast<int>(field.type)),
                            QString::number(field.min), QString::number(field.max), field.title};
    return (parts + field.choices).join('\n');
}

/// A title that is too long to stand beside its field gets a line of its own, or follows its tick box.
void addFieldRow(QFormLayout& layout, const Field& field, FieldEditor* editor) {
    constexpr int widestLabel = 130;
    if (editor->fontMetrics().horizontalAdvance(field.title) <= widestLabel) {
        layout.addRow(plainLabel(field.title), editor);
        return;
    }
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    if (auto* box = editor->findChild<QCheckBox*>()) {
        box->setText(QString(field.title).replace('&', "&&"));
    } else {
        QLabel* label = plainLabel(field.title);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout.addRow(label);
    }
    layout.addRow(editor);
}

} // namespace

RowForm::RowForm(Workspace& workspace, std::function<std::vector<InspectorSection>()> sections)
    : refreshSoon(lazily(this, [this] { refresh(); })), workspace_(workspace), sections_(std::move(sections)) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace.editor.document, &Document::worldChanged, this, refreshSoon);
    connect(&workspace.editor.document, &Document::selectionChanged, this, refreshSoon);
    connect(&workspace.editor, &Editor::assetsChanged, this, refreshSoon);
    connect(&workspace.editor, &Editor::modelChanged, this, refreshSoon);
}

void RowForm::refresh() {
    const std::vector<InspectorSection> sections = sections_();
    std::vector<std::string> form;
    rows_.clear();
    for (const InspectorSection& section : sections) {
        form.push_back('\n' + section.note.toStdString());
        for (const InspectorRow& row : section.rows) {
            form.push_back(signatureOf(row.field).toStdString());
            rows_.push_back(row);
        }
    }
    if (form != form_) { // Otherwise the widgets stay, and so does the focus.
        form_ = form;
        build(sections);
    }
    for (std::size_t index = 0; index < sections.size(); ++index) {
        titles_[index]->setText(sections[index].title);
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        editors_[index]->setValue(rows_[index].value);
    }
}

void RowForm::build(const std::vector<InspectorSection>& sections) {
    for (FieldEditor* old : std::exchange(editors_, {})) {
        old->disconnect(this);
    }
    // A form that only gains or loses rows stays where it was scrolled to.
    const bool staysOnSubject = !titles_.empty() && !sections.empty() && titles_[0]->text() == sections[0].title;
    const int scrolled = staysOnSubject ? verticalScrollBar()->value() : 0;
    titles_.clear();
    auto* page = new QWidget;
    auto* layout = new QFormLayout(page);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->setVerticalSpacing(3);
    for (const InspectorSection& section : sections) {
        QLabel* title = titles_.emplace_back(plainLabel());
        title->setStyleSheet("font-weight: bold; margin-top: 5px");
        title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layout->addRow(title);
        if (!section.note.isEmpty()) {
            QLabel* note = plainLabel(section.note);
            note->setWordWrap(true);
            note->setForegroundRole(QPalette::PlaceholderText);
            layout->addRow(note);
        }
        for (const InspectorRow& row : section.rows) {
            const std::size_t index = editors_.size();

            editors_.push_back(new FieldEditor(row.field, workspace_.editor));
            addFieldRow(*layout, row.field, editors_.back());
            connect(editors_.back(), &FieldEditor::edited, this,
                    [this, index](const Value& value, int axis) { change(index, value, axis); });
        }
    }
    if (widget()) {
        takeWidget()->deleteLater();
    }
    setWidget(page);
    if (scrolled > 0) {
        QTimer::singleShot(0, this, [this, scrolled] { verticalScrollBar()->setValue(scrolled); });
    }
}

void RowForm::change(std::size_t index, const Value& value, int axis) {
    Editor& editor = workspace_.editor;
    constexpr qint64 burstPause = 600; // Milliseconds. Holding a spin button is one step.
    if (editors_[index] != lastEdited_ || sinceEdit_.elapsed() > burstPause) {
        burst_ = editor.newBurst();
    }
    lastEdited_ = editors_[index];
    sinceEdit_.start();
    const InspectorRow row = rows_[index];
    workspace_.toolbox.cancel();
    if (!editor.succeeded(editor.runAll(Text::tr("Change %1").arg(row.field.title), row.change(value, axis), burst_))) {
        refreshSoon();
    }
}

QWidget* inspectorPanel(Workspace& workspace) {
    return new RowForm(workspace, [&workspace] { return inspectorSections(workspace.editor); });
}

} // namespace corbel
