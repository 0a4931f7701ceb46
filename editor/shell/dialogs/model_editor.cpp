// The model editor: a window with a model's bones, its own viewport and timeline, its clips, and forms for the rest.
#include "core/text.h"
#include "panels/model_sections.h"
#include "panels/panel_parts.h"
#include "panels/row_form.h"
#include "panels/shape_sliders.h"
#include "panels/timeline.h"
#include "shell/dialogs/dialogs.h"
#include "views/icons.h"
#include "views/model_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

namespace corbel {

namespace {

class ModelEditor : public QDialog {
public:
    ModelEditor(Workspace& workspace, QWidget& window, const QString& name)
        : QDialog(&window, Qt::Window), workspace_(workspace), name_(name) {
        setObjectName("model " + name);
        setWindowTitle(Text::tr("%1 – Model Editor").arg(name));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(1240, 700);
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
        splitter->setSizes({230, 620, 390});
        splitter->setStretchFactor(1, 1);
        layOutPanel(this, {toolBar()}, splitter);
        layout()->addWidget(status_);

        Editor& editor = workspace.editor;
        connect(&editor, &Editor::modelChanged, this, &ModelEditor::refresh, Qt::QueuedConnection);
        connect(&editor, &Editor::assetsChanged, this, &ModelEditor::refresh, Qt::QueuedConnection);
        connect(&editor.document, &Document::stateChanged, this, &ModelEditor::showHistory);
        connect(&editor, &Editor::notice, status_, &QLabel::setText);
        connect(&editor.document, &Document::replaced, this, &QDialog::close);
        connect(timeline_, &Timeline::posed, this, &ModelEditor::showPose);
        connect(shapes_, &ShapeSliders::dragged, this, [this] { showPose(model_->pose(clip(), timeline_->time())); });
        connect(shapes_, &ShapeSliders::chosen, this, [this](const QString& shape, double weight) {
            run("model shape", {{"shape", shape}, {"weight", weight}});
        });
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
        undo_ =
            bar->addAction(themedIcon("undo"), Text::tr("Undo"), this, [this] { workspace_.trigger({"edit undo"}); });
        redo_ =
            bar->addAction(themedIcon("redo"), Text::tr("Redo"), this, [this] { workspace_.trigger({"edit redo"}); });
        undo_->setShortcuts(workspace_.keymap.keysOf(*workspace_.editor.commands.find("edit undo")));
        redo_->setShortcuts(workspace_.keymap.keysOf(*workspace_.editor.commands.find("edit redo")));
        QAction* save = bar->addAction(themedIcon("save"), Text::tr("Save"), this,
                                       [this] { parent()->findChild<QAction*>("world save")->trigger(); });
        save->setShortcuts(workspace_.keymap.keysOf(*workspace_.editor.commands.find("world save")));
        bar->addSeparator();
        for (const auto& [title, flag] : {std::pair(Text::tr("Bones"), &view_->showsBones),
                                          {Text::tr("Weights"), &view_->showsWeights},
                                          {Text::tr("Collision"), &view_->showsCollision},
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

    static QPushButton* buttonFor(const QString& title, const QString& tip, const std::function<void()>& act) {
        auto* button = new QPushButton(title);
        button->setToolTip(tip);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, button, act);
        return button;
    }

    /// A page with a form, under any buttons.
    QWidget* formPage(const QWidgetList& buttons, const std::function<Sections()>& sections) {
        auto* page = new QWidget;
        layOutPanel(page, buttons, forms_.emplace_back(new RowForm(workspace_, [this, sections] {
            return model_ ? sections() : Sections();
        })));
        return page;
    }

    QWidget* rightPart() {
        clipButtons_ = {buttonFor(Text::tr("Split Here"), Text::tr("Cut the clip in two where the timeline stands"),
                                  [this] {
                                      run("clip split", {{"clip", clip()->name}, {"time", snapped(timeline_->time())}});
                                  }),
                        buttonFor(Text::tr("Add Event"), Text::tr("Add an event where the timeline stands"),
                                  [this] { addEvent(); }),
                        buttonFor(Text::tr("Remove Clip"), {}, [this] {
                            run("clip remove", {{"clip", clip()->name}});
                        })};
        QPushButton* material = buttonFor(Text::tr("Edit a Material…"), {}, [this] { chooseMaterial(); });
        QPushButton* socket =
            buttonFor(Text::tr("Add Socket"), Text::tr("Add a socket on the chosen bone"), [this] { addSocket(); });

        auto* tabs = new QTabWidget;
        tabs->setDocumentMode(true);
        tabs->addTab(formPage(clipButtons_, [this] { return clip() ? clipSections(name_, *clip()) : Sections(); }),
                     Text::tr("Clip", "of an animation"));
        tabs->addTab(formPage({material}, [this] { return modelSections(name_, *model_); }), Text::tr("Model"));
        tabs->addTab(shapes_, Text::tr("Shapes", "blend shapes"));
        tabs->addTab(formPage({socket}, [this] { return socketSections(name_, *model_); }), Text::tr("Sockets"));
        tabs->addTab(formPage({}, [this] { return boneMapSections(name_, *model_, clip()); }), Text::tr("Bone Map"));
        const std::shared_ptr<const Model> model = workspace_.editor.models().find(name_);
        tabs->setCurrentIndex(model && model->clips().empty() ? 1 : 0);

        clips_->setMaximumHeight(130);
        auto* part = new QWidget;
        layOutPanel(part, {}, tabs);
        static_cast<QBoxLayout*>(part->layout())->insertWidget(0, clips_);
        return part;
    }

    void addEvent() {
        std::vector<ClipEvent> events = clip()->events;
        events.push_back({snapped(clip()->from + timeline_->time()), "event"});
        workspace_.trigger(callForEvents(name_, clip()->name, events));
    }

    void addSocket() {
        if (view_->chosenBone < 0) {
            status_->setText(Text::tr("Choose a bone first."));
            return;
        }
        const QString bone = model_->content().bones[view_->chosenBone].name;
        QString socket = "socket";
        for (int copy = 2; std::ranges::count(model_->edits().sockets, socket, &Socket::name) > 0; ++copy) {
            socket = "socket " + QString::number(copy);
        }
        run("model socket", {{"socket", socket}, {"bone", bone}});
    }

    void chooseMaterial() {
        QMenu menu;
        for (const ModelPart& part : model_->content().parts) {
            menu.addAction(QString(part.name).replace('&', "&&"), [this, partName = part.name] {
                Editor& editor = workspace_.editor;
                const Result<Value> material = editor.run({"model extract", {{"model", name_}, {"part", partName}}});
                if (editor.succeeded(material) && workspace_.trigger({"brush set", {{"material", *material}}})) {
                    workspace_.trigger({"material edit"});
                }
            });
        }
        menu.exec(QCursor::pos());
    }

    void showPose(Pose pose) {
        shapes_->preview(pose);
        view_->setPose(pose);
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
        const bool isFirst = !model_;
        int row = clips_->currentRow();
        model_ = *model;
        listBones(*model_);
        shapes_->setModel(*model_);
        {
            const QSignalBlocker blocker(clips_);
            clips_->clear();
            clips_->addItem(Text::tr("Rest pose"));
            for (const Clip& each : model_->clips()) {
                clips_->addItem(Text::tr("%1  (%2 s)").arg(each.name, QLocale().toString(each.duration(), 'f', 2)));
            }
            if (isFirst) { // One that stands still is the best to judge its size by.
                const Clip* idle = clipFor(model_->clips(), "idle");
                row = idle ? static_cast<int>(idle - model_->clips().data()) + 1 : 1;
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
        for (QWidget* button : clipButtons_) {
            button->setEnabled(clip() != nullptr);
        }
        for (const RowForm* form : forms_) {
            form->refreshSoon();
        }
    }

    Workspace& workspace_;
    QString name_;
    std::shared_ptr<const Model> model_;
    QTreeWidget* bones_ = new QTreeWidget;
    std::vector<QTreeWidgetItem*> boneItems_;
    ModelView* view_ = new ModelView;
    Timeline* timeline_ = new Timeline;
    QListWidget* clips_ = new QListWidget;
    QWidgetList clipButtons_;
    ShapeSliders* shapes_ = new ShapeSliders;
    std::vector<RowForm*> forms_;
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
