// The dialog that shows a model beside a person before it is imported.
#include "core/text.h"
#include "formats/model_file.h"
#include "formats/property_json.h"
#include "importing/attaching.h"
#include "importing/import.h"
#include "panels/field_editor.h"
#include "panels/panel_parts.h"
#include "panels/timeline.h"
#include "shell/dialogs/dialogs.h"
#include "tools/highlights.h"
#include "views/model_view.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>

namespace corbel {

namespace {

class ImportDialog : public QDialog {
public:
    ImportDialog(Workspace& workspace, QWidget& window, std::shared_ptr<const StagedModel> staged)
        : QDialog(&window), workspace_(workspace), editor_(workspace.editor), staged_(std::move(staged)) {
        const Model& model = *staged_->model;
        setObjectName("import");
        setWindowTitle(Text::tr("Import %1").arg(QFileInfo(staged_->source).fileName()));
        resize(980, 640);
        view_->showsPerson = true;
        view_->showsBones = model.triangles() == 0;
        note_->setWordWrap(true);
        note_->setForegroundRole(QPalette::Link);

        auto* form = new QFormLayout;
        addTarget(*form);
        addSettings(*form);
        auto* fit = new QPushButton(Text::tr("As Tall as a Person"));
        fit->setAutoDefault(false);
        connect(fit, &QPushButton::clicked, this, [this] {
            const Box box = Model(staged_->model->sharedContent(), edits_).restBounds();
            const double stretch = editor_.world().settings().playerHeight / std::max(box.max.y - box.min.y, 1e-9);
            edits_.scale = std::clamp(edits_.scale * stretch, 1e-6, 1e6);
            findChild<FieldEditor*>("scale")->setValue(edits_.scale);
            refresh();
        });
        form->addRow(Text::tr("Size"), size_);
        form->addRow(QString(), fit);
        form->addRow(plainLabel(Text::tr("Clips to take")));
        form->addRow(clips_);
        form->addRow(plainLabel(Text::tr("Changed or left out")));
        report_->setReadOnly(true);
        form->addRow(report_);
        form->addRow(note_);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(Text::tr("Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
        form->addRow(buttons);
        auto* preview = new QVBoxLayout;
        preview->addWidget(view_, 1);
        preview->addWidget(timeline_);
        auto* columns = new QHBoxLayout(this);
        columns->addLayout(preview, 3);
        columns->addLayout(form, 2);

        for (const Take& take : model.content().takes) {
            clips_->addItem(take.name);
        }
        showEdits(startingEdits());
        takeEditsOfNamesake();
        showWhenEmpty(clips_, Text::tr("It has no animation."));
        clips_->setMaximumHeight(90);
        clips_->setCurrentRow(0);
        connect(clips_, &QListWidget::currentRowChanged, this, &ImportDialog::refresh);
        connect(timeline_, &Timeline::posed, view_, &ModelView::setPose);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::import);
        refresh();
        timeline_->setPlaying(true);
    }

    /// Of the new model, once there is one.
    QString madeName;

private:
    /// What was last chosen for this kind of file, unless the file itself says better.
    ModelEdits startingEdits() const {
        const ModelEdits last =
            readProperties<ModelEdits>(QJsonObject::fromVariantMap(QSettings().value(settingsKey()).toMap()))
                .value_or(ModelEdits());
        ModelEdits edits = staged_->model->edits();
        edits.scale = last.scale;
        edits.up = last.up;
        edits.origin = last.origin;
        if (edits.front == Front::None && last.front == Front::None) {
            edits.yaw = last.yaw;
        }
        if (edits.collision != Collision::Nodes && last.collision != Collision::Nodes) {
            edits.collision = last.collision;
        }
        return edits;
    }

    QString name() const { return QString(modelFolder) + '/' + name_->text().trimmed(); }
    QString attachesTo() const { return target_->currentData().toString(); }
    bool replaces() const { return QFileInfo::exists(editor_.document.folder() + '/' + name() + modelEnding); }
    /// The last settings are remembered for each kind of file.
    QString settingsKey() const { return "import/" + QFileInfo(staged_->source).suffix().toLower(); }

    void addTarget(QFormLayout& form) {
        const Model& model = *staged_->model;
        name_->setText(workspace_.shelf.nameFor(staged_->source).section('/', 1));
        if (model.triangles() > 0) {
            target_->addItem(Text::tr("A model"));
        }
        QStringList others = model.content().takes.empty() ? QStringList() : editor_.models().names();
        // The level's own come before the built-in ones, and the newest of those first.
        std::ranges::stable_sort(others, std::greater(), [this](const QString& other) {
            return std::pair(workspace_.shelf.imported().lastIndexOf(other),
                             editor_.models().pathOf(other) != Models().pathOf(other));
        });
        for (const QString& other : others) {
            if (const auto loaded = editor_.models().find(other); loaded && canTakeClipsOf(*loaded, model)) {
                target_->addItem(Text::tr("Clips for %1").arg(other.section('/', -1)), other);
            }
        }
        form.addRow(Text::tr("Import as"), target_);
        form.addRow(Text::tr("Name"), name_);
        connect(target_, &QComboBox::activated, this, &ImportDialog::refresh);
        connect(name_, &QLineEdit::textChanged, this, [this] {
            takeEditsOfNamesake();
            refresh();
        });
    }

    void showEdits(const ModelEdits& edits) {
        edits_ = edits;
        for (const char* setting : importSettings) {
            findChild<FieldEditor*>(setting)->setValue(propertyNamed<ModelEdits>(setting).get(edits));
        }
        for (int row = 0; row < clips_->count(); ++row) {
            clips_->item(row)->setCheckState(edits.skippedTakes.contains(clips_->item(row)->text()) ? Qt::Unchecked
                                                                                                    : Qt::Checked);
        }
    }

    /// Those of the model that would be replaced, if there is one.
    void takeEditsOfNamesake() {
        if (const std::shared_ptr<const Model> old = replaces() ? editor_.models().find(name()) : nullptr) {
            showEdits(old->edits());
        }
    }

    void addSettings(QFormLayout& form) {
        for (const char* setting : importSettings) {
            const Property<ModelEdits>& property = propertyNamed<ModelEdits>(setting);
            auto* field = new FieldEditor(property.field, editor_);

            form.addRow(property.field.title, field);
            connect(field, &FieldEditor::edited, this, [this, &property](const Value& value) {
                property.set(edits_, value);
                refresh();
            });
        }
    }

    void refresh() {
        const bool attaches = !attachesTo().isEmpty();
        for (QWidget* part : findChildren<FieldEditor*>()) {
            part->setEnabled(!attaches);
        }
        name_->setEnabled(!attaches);
        ModelEdits shown = edits_;
        shown.cuts.clear();
        shown.skippedTakes.clear();
        const auto model = std::make_shared<Model>(staged_->model->sharedContent(), shown);
        const Vec3 size = snapped(model->restBounds().max - model->restBounds().min, 0.01);
        view_->setModel(model, StagedModel::name, editor_.world(), staged_->folder.path());
        timeline_->setClip(model, clips_->currentItem() ? clips_->currentItem()->text() : QString());
        size_->setText(Text::tr("%1 tall, %2 × %3").arg(metresText(size.y), metresText(size.x), metresText(size.z)));

        const QStringList report = reportFor(*staged_, name());
        report_->setPlainText(report.empty() ? Text::tr("Nothing.") : "• " + report.join("\n• "));
        QStringList notes;
        if (target_->count() == 0) {
            notes.append(Text::tr("This file holds only animation, and no model here has bones of its names. Import "
                                  "the character first."));
        } else if (!attaches && replaces()) {
            notes.append(Text::tr("This replaces the model of that name, which keeps its edits."));
        }
        if (const double largest = std::max({size.x, size.y, size.z});
            !attaches && model->triangles() > 0 && (largest < 0.1 || largest > 30)) {
            if (largest < 1) {
                notes.append(Text::tr("It is very small. Check the scale."));
            } else {
                notes.append(Text::tr("It is very large. Check the scale."));
            }
        }
        note_->setText(notes.join(' '));
    }

    void import() {
        setFocus(); // Which finishes the field that was being typed in.
        const bool attaches = !attachesTo().isEmpty();
        std::vector<Call> calls{{attaches ? "model attach" : "model import",
                                 {{"path", staged_->source}, {"model", attaches ? attachesTo() : name()}}}};
        if (!attaches) {
            for (const char* setting : importSettings) {
                calls[0].arguments.set(setting, propertyNamed<ModelEdits>(setting).get(edits_));
            }
        }
        for (int row = 0; row < clips_->count(); ++row) {
            QString take = clips_->item(row)->text();
            if (attaches) {
                const QString fileName = QFileInfo(staged_->source).completeBaseName();
                take = attachedName(*editor_.models().find(attachesTo()), *staged_->model, take, fileName);
            }
            calls.push_back({"clip take",
                             {{"model", calls[0].arguments["model"]},
                              {"take", take},
                              {"used", clips_->item(row)->checkState() == Qt::Checked}}});
        }
        if (!attaches) {
            calls[0].arguments.set("replace", replaces()); // The note has said so.
        }
        const bool isNew = !attaches && !replaces();
        Transaction transaction(editor_.document, Text::tr("Import"));
        if (const Result<Value> result = editor_.run(calls[0]); !result) {
            note_->setText(result.error().message);
            return;
        }
        for (const Call& call : std::span(calls).subspan(1)) {
            editor_.run(call); // A take that matched no bone is not there to leave out.
        }
        transaction.commit();
        madeName = isNew ? name() : QString();
        QSettings().setValue(settingsKey(), writeProperties(edits_).toVariantMap());
        workspace_.trigger({"panel assets"});
        Q_EMIT editor_.notice(Text::tr("Imported. Drag it from the Assets panel into a view to place it."));
        accept();
    }

    Workspace& workspace_;
    Editor& editor_;
    std::shared_ptr<const StagedModel> staged_;
    ModelEdits edits_;
    ModelView* view_ = new ModelView;
    Timeline* timeline_ = new Timeline;
    QComboBox* target_ = new QComboBox;
    QLineEdit* name_ = new QLineEdit;
    QLabel* size_ = plainLabel();
    QListWidget* clips_ = new QListWidget;
    QPlainTextEdit* report_ = new QPlainTextEdit;
    QLabel* note_ = plainLabel();
};

} // namespace

QString showImportDialog(Workspace& workspace, QWidget& window, std::shared_ptr<const StagedModel> staged) {
    ImportDialog dialog(workspace, window, std::move(staged));
    dialog.exec();
    return dialog.madeName;
}

} // namespace corbel
