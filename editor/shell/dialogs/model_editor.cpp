// The model editor: a window with a model's bones, its own viewport and timeline, its clips and its settings.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/row_form.h"
#include "panels/timeline.h"
#include "shell/dialogs/dialogs.h"
#include "views/model_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSplitter>
#include <QToolBar>
#include <QTreeWidget>

namespace corbel {

namespace {

InspectorRow rowFor(const Field& field, const Value& value, const Call& call, const std::string& argument) {
    return {field, value, [call, argument](const Value& changed, int) {
                std::vector calls{call};
                calls[0].arguments.set(argument, changed);
                return calls;
            }};
}

std::vector<InspectorSection> modelSections(const Model& model, const QString& name, const Clip* clip) {
    std::vector<InspectorSection> sections;
    if (clip) {
        const Call call{"clip set", {{"model", name}, {"clip", clip->name}}};
        const auto seconds = [](const char* id, const QString& title) {
            return numberField(id, title, 0, 1e6, Text::tr("s"), 0.05);
        };
        sections.push_back({Text::tr("Clip", "of an animation"),
                            {rowFor(textField("name", Text::tr("Name")), clip->name, call, "name"),
                             rowFor(seconds("from", Text::tr("From")), clip->from, call, "from"),
                             rowFor(seconds("to", Text::tr("To")), clip->to, call, "to")}});
    }
    sections.push_back({Text::tr("Model")});
    for (const Property<ModelEdits>& each : ModelEdits::properties()) {
        sections.back().rows.push_back(
            rowFor(each.field, each.get(model.edits()), {"model set", {{"model", name}}}, each.field.name));
    }
    sections.push_back({Text::tr("Materials")});
    for (const ModelPart& part : model.content().parts) {
        const auto given = model.edits().materials.find(part.name);
        Field field =
            typedField("material " + part.name.toStdString(), part.name.left(18), FieldType::Material).optional();

        sections.back().rows.push_back(rowFor(field, given == model.edits().materials.end() ? QString() : given->second,
                                              {"model material", {{"model", name}, {"part", part.name}}}, "material"));
    }
    return sections;
}

class ModelEditor : public QDialog {
public:
    ModelEditor(Workspace& workspace, QWidget& window, const QString& name)
        : QDialog(&window, Qt::Window), workspace_(workspace), name_(name) {
        setObjectName("model " + name);
        setWindowTitle(Text::tr("%1 – Model Editor").arg(name));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(1180, 660);
        bones_->setHeaderLabel(Text::tr("Bones (ticked ones are animated)"));
        bones_->setIndentation(10);
        bones_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        bones_->header()->setStretchLastSection(false);
        bones_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        view_->showsBones = true;
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* splitter = new QSplitter;
        for (QWidget* part : {static_cast<QWidget*>(bones_), middlePart(), rightPart()}) {
            splitter->addWidget(part);
        }
        splitter->setSizes({250, 620, 310});
        splitter->setStretchFactor(1, 1);
        layOutPanel(this, {toolBar()}, splitter);
        layout()->addWidget(status_);

        Editor& editor = workspace.editor;
        connect(&editor, &Editor::modelChanged, this, &ModelEditor::refresh, Qt::QueuedConnection);
        connect(&editor, &Editor::assetsChanged, this, &ModelEditor::refresh, Qt::QueuedConnection);
        connect(&editor.document, &Document::stateChanged, this, &ModelEditor::showHistory);
        connect(&editor, &Editor::notice, status_, &QLabel::setText);
        connect(&editor.document, &Document::replaced, this, &QDialog::close);
        connect(timeline_, &Timeline::posed, view_, &ModelView::setPose);
        connect(view_, &ModelView::bonePicked, this, [this](int bone) { bones_->setCurrentItem(boneItems_[bone]); });
        connect(clips_, &QListWidget::currentRowChanged, this, &ModelEditor::showClip);
        connect(bones_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            if (item) {
                view_->chosenBone = static_cast<int>(std::ranges::find(boneItems_, item) - boneItems_.begin());
            } else {
                view_->chosenBone = -1;
            }
            view_->update();
        });
        connect(bones_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            if (!run("model bone", {{"bone", item->text(0)}, {"animated", item->checkState(0) == Qt::Checked}})) {
                QMetaObject::invokeMethod(this, &ModelEditor::refresh, Qt::QueuedConnection);
            }
        });
        refresh();
        timeline_->setPlaying(true);
        show();
    }

private:
    bool run(const char* id, Arguments arguments = {}) {
        arguments.set("model", name_);
        return workspace_.trigger({id, arguments});
    }

    /// Row 0 is the rest pose.
    const Clip* clip() const {
        const int row = clips_->currentRow();
        return model_ && row > 0 && row <= std::ssize(model_->clips()) ? &model_->clips()[row - 1] : nullptr;
    }

    QToolBar* toolBar() {
        auto* bar = new QToolBar;
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->setIconSize({18, 18});
        undo_ = bar->addAction(QIcon("icons:undo.svg"), Text::tr("Undo"), this,
                               [this] { workspace_.trigger({"edit undo"}); });
        redo_ = bar->addAction(QIcon("icons:redo.svg"), Text::tr("Redo"), this,
                               [this] { workspace_.trigger({"edit redo"}); });
        undo_->setShortcuts(workspace_.keymap.keysOf(*workspace_.editor.commands.find("edit undo")));
        redo_->setShortcuts(workspace_.keymap.keysOf(*workspace_.editor.commands.find("edit redo")));
        QAction* save = bar->addAction(QIcon("icons:save.svg"), Text::tr("Save"), this,
                                       [this] { parent()->findChild<QAction*>("world save")->trigger(); });
        save->setShortcuts(workspace_.keymap.keysOf(*workspace_.editor.commands.find("world save")));
        bar->addSeparator();
        for (const auto& [title, flag] : {std::pair(Text::tr("Bones"), &view_->showsBones),
                                          {Text::tr("Weights"), &view_->showsWeights},
                                          {Text::tr("Person"), &view_->showsPerson}}) {
            QAction* action = bar->addAction(title, this, [this, shown = flag](bool on) {
                *shown = on;
                status_->setText(view_->showsWeights && view_->chosenBone < 0
                                     ? Text::tr("Choose a bone to see its weights.")
                                     : QString());
                view_->update();
            });
            action->setCheckable(true);
            action->setChecked(*flag);
        }
        bar->addSeparator();
        bar->addAction(Text::tr("Reimport"), this, [this] { run("model reimport"); });
        bar->addAction(Text::tr("Attach Clips…"), this, [this] {
            const QString filter = Text::tr("Models (*.%1)").arg(workspace_.plugins.modelEndings().join(" *."));
            for (const QString& path : QFileDialog::getOpenFileNames(this, Text::tr("Attach Clips"), {}, filter)) {
                run("model attach", {{"path", path}});
            }
        });
        return bar;
    }

    QWidget* middlePart() {
        auto* part = new QWidget;
        layOutPanel(part, {}, view_);
        part->layout()->addWidget(timeline_);
        return part;
    }

    QWidget* rightPart() {
        split_->setToolTip(Text::tr("Cut the clip in two where the timeline stands"));
        connect(split_, &QPushButton::clicked, this, [this] {
            run("clip split", {{"clip", clip()->name}, {"time", snapped(timeline_->time())}});
        });
        connect(remove_, &QPushButton::clicked, this, [this] { run("clip remove", {{"clip", clip()->name}}); });
        split_->setAutoDefault(false);
        remove_->setAutoDefault(false);
        clips_->setMaximumHeight(130);
        auto* part = new QWidget;
        layOutPanel(part, {split_, remove_}, form_);
        static_cast<QBoxLayout*>(part->layout())->insertWidget(0, clips_);
        return part;
    }

    void listBones(const Model& model) {
        const QSignalBlocker blocker(bones_);
        const std::vector<Bone>& bones = model.content().bones;
        if (!std::ranges::equal(bones, boneItems_, {}, &Bone::name,
                                [](const QTreeWidgetItem* item) { return item->text(0); })) {
            bones_->clear();
            boneItems_.clear();
            view_->chosenBone = -1;
            for (const Bone& bone : bones) {
                boneItems_.push_back(new QTreeWidgetItem(
                    bone.parent < 0 ? bones_->invisibleRootItem() : boneItems_[bone.parent], {bone.name}));
            }
            bones_->expandAll();
        }
        for (QTreeWidgetItem* item : boneItems_) {
            item->setCheckState(0, model.edits().stillBones.contains(item->text(0)) ? Qt::Unchecked : Qt::Checked);
        }
    }

    void refresh() {
        const Editor& editor = workspace_.editor;
        const auto model = editor.models().load(name_);
        if (!model) {
            status_->setText(model.error().message);
            return;
        }
        const int row = model_ ? clips_->currentRow() : 1;
        model_ = *model;
        listBones(*model_);
        {
            const QSignalBlocker blocker(clips_);
            clips_->clear();
            clips_->addItem(Text::tr("Rest pose"));
            for (const Clip& each : model_->clips()) {
                clips_->addItem(Text::tr("%1  (%2 s)").arg(each.name, QLocale().toString(each.duration(), 'f', 2)));
            }
            clips_->setCurrentRow(std::min(row, clips_->count() - 1));
        }
        view_->setModel(model_, name_, editor.world(), editor.document.folder());
        showHistory();
        status_->setText(
            Text::tr("Triangles: %1  ·  Drag: orbit  ·  Wheel: zoom  ·  Click a joint to choose its bone  ·  "
                     "Edits are saved with the level")
                .arg(model_->triangles()));
        showClip();
    }

    /// Undo and Redo are the level's own, so they say which step they would take.
    void showHistory() {
        const History& history = workspace_.editor.document.history();
        undo_->setEnabled(history.canUndo());
        redo_->setEnabled(history.canRedo());
        if (history.canUndo()) {
            undo_->setToolTip("<p>" + history.steps()[history.position() - 1].title.toHtmlEscaped());
        } else {
            undo_->setToolTip(QString());
        }
        if (history.canRedo()) {
            redo_->setToolTip("<p>" + history.steps()[history.position()].title.toHtmlEscaped());
        } else {
            redo_->setToolTip(QString());
        }
    }

    void showClip() {
        timeline_->setClip(model_, clip() ? clip()->name : QString());
        split_->setEnabled(clip() != nullptr);
        remove_->setEnabled(clip() != nullptr);
        form_->refreshSoon();
    }

    Workspace& workspace_;
    QString name_;
    std::shared_ptr<const Model> model_;
    QTreeWidget* bones_ = new QTreeWidget;
    std::vector<QTreeWidgetItem*> boneItems_;
    ModelView* view_ = new ModelView;
    Timeline* timeline_ = new Timeline;
    QListWidget* clips_ = new QListWidget;
    QPushButton* split_ = new QPushButton(Text::tr("Split Here"));
    QPushButton* remove_ = new QPushButton(Text::tr("Remove Clip"));
    RowForm* form_ = new RowForm(workspace_, [this] {
        return model_ ? modelSections(*model_, name_, clip()) : std::vector<InspectorSection>();
    });
    QLabel* status_ = plainLabel();
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
};

} // namespace

void showModelEditor(Workspace& workspace, QWidget& window, const QString& name) {
    if (auto* open = window.findChild<QDialog*>("model " + name); open && open->isVisible()) {
        open->raise();
        open->activateWindow();
    } else {
        new ModelEditor(workspace, window, name);
    }
}

} // namespace corbel
