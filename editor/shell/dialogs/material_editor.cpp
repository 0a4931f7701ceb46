// The material editor: a window that shows and changes the brush's material.

#include "assets/material_maps.h"
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/row_form.h"
#include "shell/dialogs/dialogs.h"
#include "views/material_view.h"

#include <QAction>
#include <QDialog>
#include <QSizePolicy>
#include <QSplitter>
#include <QToolBar>
#include <QtWidgets>

namespace corbel {

namespace {

bool materialUses(const Material& material, const std::string& property) {
    const bool rainOnly = property.starts_with("rain-") || property == "blur-map";
    const QString name = QString::fromStdString(property);
    if (QStringList{"color", "kind", "image"}.contains(name)) {
        return true;
    }
    switch (material.kind) {
    case MaterialKind::Rain:
        return rainOnly;
    case MaterialKind::Glass:
        return QStringList{"normal-map", "bump", "specular", "gloss", "refraction"}.contains(name);
    case MaterialKind::Solid:
        break;
    }
    if (name == "cut-off") {
        return material.cutOut;
    }
    if (name == "specular" || name == "specular-map" || name == "gloss") {
        return !material.isPhysical();
    }
    return !rainOnly && !QStringList{"refraction", "name", "second-uv"}.contains(name);
}

std::vector<InspectorSection> materialSections(const Editor& editor) {
    const QString& name = editor.brush;
    const Material whole = resolveMaterial(editor.world(), name, editor.document.folder());
    const Material* stored = editor.world().findMaterial(name);
    const Material own = stored ? *stored : imageMaterial(name, editor.document.folder());
    QStringList paired;
    for (const QString& image : imagesOf(whole)) {
        paired += imagesOf(own).contains(image) ? QStringList() : QStringList{image.section('/', -1)};
    }
    InspectorSection section{
        name, {}, paired.empty() ? QString() : Text::tr("Paired by name: %1").arg(paired.join(", "))};
    for (const Property<Material>& each : Material::properties()) {
        if (materialUses(whole, each.field.name)) {
            section.rows.push_back(
                {each.field, each.get(own), [name, option = each.field.name](const Value& value, int) {
                     return std::vector<Call>{{"material set", {{"name", name}, {option, value}}}};
                 }});
        }
    }
    return {section};
}

class MaterialEditor : public QDialog {
public:
    MaterialEditor(Workspace& workspace, QWidget& window)
        : QDialog(&window, Qt::Window), workspace_(workspace), editor_(workspace.editor) {
        setObjectName("materialEditor");
        setWindowTitle(Text::tr("Material Editor"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(900, 600);
        auto* bar = new QToolBar;
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->setIconSize({18, 18});
        bar->addWidget(chooser_);
        bar->addAction(Text::tr("New…"), window.findChild<QAction*>("material new"), &QAction::trigger);
        revert_ = bar->addAction(Text::tr("Revert"), this, [this] {
            workspace_.trigger({"material remove", {{"name", editor_.brush}}});
        });
        bar->addSeparator();
        for (const char* id : {"edit undo", "edit redo"}) {
            bar->addAction(window.findChild<QAction*>(id));
        }
        addAction(window.findChild<QAction*>("world save"));
        auto* splitter = new QSplitter;
        splitter->addWidget(view_);
        splitter->addWidget(form_);
        splitter->setSizes({540, 350});
        splitter->setStretchFactor(0, 1);
        layOutPanel(this, {bar}, splitter);
        layout()->addWidget(status_);
        chooser_->setMinimumWidth(220);
        status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        connect(chooser_, &FieldEditor::edited, this, [this](const Value& name) {
            if (materialExists(editor_.world(), name.text(), editor_.document.folder())) {
                workspace_.trigger({"brush set", {{"material", name}}});
            } else {
                refresh();
                status_->setText(
                    Text::tr("The material “%1” is missing. Put its file back, or choose another.").arg(name.text()));
            }
        });
        connect(&editor_, &Editor::notice, status_, &QLabel::setText);
        connect(&editor_, &Editor::assetsChanged, view_, &MaterialView::reloadImages);
        connect(&editor_.document, &Document::stateChanged, this, &MaterialEditor::refresh);
        connect(&editor_, &Editor::viewChanged, this, [this] {
            if (chooser_->value() != editor_.brush) {
                refresh();
            }
        });
        refresh();
        show();
        view_->setFocus();
    }

private:
    void refresh() {
        const QString& name = editor_.brush;
        chooser_->setValue(name);
        revert_->setEnabled(editor_.world().findMaterial(name) &&
                            !findMaterialImage(name, editor_.document.folder()).isEmpty());
        view_->showMaterial(name, editor_.world(), editor_.document.folder());
        form_->refreshSoon();
        status_->setText(Text::tr(
            "This is at high quality. The View menu sets that of the 3D view. Changes are saved with the level."));
    }

    Workspace& workspace_;
    Editor& editor_;
    FieldEditor* chooser_ = new FieldEditor(materialField(), editor_);
    MaterialView* view_ = new MaterialView;
    RowForm* form_ = new RowForm(workspace_, [this] { return materialSections(editor_); });
    QLabel* status_ = plainLabel();
    QAction* revert_ = nullptr;
};

} // namespace

void addMaterialEditor(Workspace& workspace, QWidget& window) {
    Editor& editor = workspace.editor;
    const auto open = [&workspace, &window] {
        if (auto* shown = window.findChild<QDialog*>("materialEditor"); shown && shown->isVisible()) {
            shown->raise();
            shown->activateWindow();
        } else {
            new MaterialEditor(workspace, window);
        }
    };
    editor.commands.add(
        {.id = "material edit",
         .title = Text::tr("Material Editor…"),
         .help = Text::tr("Shows and changes the brush's material: its maps, shine, reflection, or glass."),
         .menu = "paint/materials",
         .key = "Ctrl+M",
         .run = [&window, open](const Arguments&) {
             QTimer::singleShot(0, &window, open);
             return Value();
         }});
    editor.commands.add(
        {.id = "material new",
         .title = Text::tr("New Material…"),
         .help = Text::tr("Makes a plain or glass material, takes it as the brush, and opens it."),
         .parameters = {textField("name", Text::tr("Name")), propertyNamed<Material>("kind").field.optional("solid")},
         .menu = "paint/materials",
         .run = [&editor](const Arguments& arguments) -> Result<Value> {
             if (materialExists(editor.world(), arguments["name"].text(), editor.document.folder())) {
                 return fail(
                     Text::tr("There is a material “%1” already. Choose another name.").arg(arguments["name"].text()));
             }
             return editor.runAll(
                 Text::tr("New Material"),
                 {{"material add", arguments}, {"brush set", {{"material", arguments["name"]}}}, {"material edit"}});
         }});
}

} // namespace corbel
