// The Lighting dock: the bake's state and settings, the daylight, the air and the exposure.
#include "core/text.h"
#include "panels/panel_parts.h"
#include "panels/panels.h"
#include "panels/row_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace corbel {

namespace {

using State = BakeStatus::State;

const std::array shadingCommands{"view bright", "view light", "view texels",
                                 "view brightness"}; ///< In the order of Shading.

/// The sun's two rows move it as a drag does, so that the sky follows.
InspectorSection sunSection(const World& world) {
    InspectorSection section{Text::tr("Daylight"), settingRows(world, {"sun-yaw", "sun-pitch", "sun-strength",
                                                                       "sun-color", "sky", "ambient"})};
    const Arguments place{{"yaw", world.settings().sunYaw}, {"pitch", world.settings().sunPitch}};
    for (const std::string name : {"yaw", "pitch"}) {
        section.rowNamed("sun-" + name)->change = [=](const Value& value, int) {
            Call call{"sky sun", place};
            call.arguments.set(name, value);
            return std::vector{call};
        };
    }
    if (world.settings().skyKind == SkyKind::Panorama) {
        section.rows.erase(section.rowNamed("sun-pitch"));
    }
    return section;
}

std::vector<InspectorSection> lightingSections(const World& world) {
    return {{Text::tr("Sky"), settingRows(world, {"sky-kind", "hour", "clouds", "haze", "panorama", "panorama-yaw"})},
            sunSection(world),
            {Text::tr("Air"), settingRows(world, {"fog", "mist", "mist-level", "mist-fade", "fog-color", "shafts"})},
            {Text::tr("Picture"), settingRows(world, {"exposure", "tone-curve", "bloom"})},
            {Text::tr("Bake"), settingRows(world, {"bake-density", "bake-samples", "bake-bounces"})}};
}

QString describe(const BakeStatus& status) {
    switch (status.state) {
    case State::Draft:
        return Text::tr("Draft: direct light only, nothing is baked");
    case State::Baking:
        if (!status.secondsLeft) {
            return Text::tr("Baking…");
        }
        return Text::tr("Baking, %1 s left").arg(std::ceil(*status.secondsLeft));
    case State::Stale:
        return Text::tr("Stale: cancelled at %1%").arg(static_cast<int>(status.done * 100));
    case State::Fresh:
        return Text::tr("Fresh: %1 texels").arg(QLocale().toString(qint64{status.size.texels}));
    default:
        return Text::tr("Too large to bake");
    }
}

class LightingPanel : public QWidget {
public:
    explicit LightingPanel(Workspace& workspace) : workspace_(workspace) {
        quality_->setObjectName("quality");
        quality_->setToolTip(Text::tr("Quality"));
        const QStringList titles{Text::tr("Draft"), Text::tr("Preview"), Text::tr("Final")};
        for (const QString& word : bakeQualityWords()) {
            quality_->addItem(titles[quality_->count()], word);
        }
        view_->setObjectName("view");
        view_->setToolTip(Text::tr("What the 3D view shows"));
        view_->addItem(Text::tr("Lit Materials"));
        for (const char* id : shadingCommands) {
            view_->addItem(workspace.editor.commands.find(id)->title, id);
        }
        progress_->setRange(0, 100);
        progress_->setAlignment(Qt::AlignCenter);
        refusal_->setWordWrap(true);
        refusal_->setStyleSheet("color: " + errorColour.name());
        layOutPanel(this, {quality_, view_},
                    new RowForm(workspace, [&workspace] { return lightingSections(workspace.editor.world()); }));
        auto* buttons = new QHBoxLayout;
        for (QPushButton* each : {button("bake all"), selection_, cancel_}) {
            buttons->addWidget(each);
        }
        cancel_->setText(Text::tr("Cancel"));
        auto* column = static_cast<QBoxLayout*>(layout());
        column->insertWidget(1, progress_);
        column->insertWidget(2, refusal_);
        column->insertLayout(3, buttons);
        auto* presets = new QHBoxLayout;
        for (const char* id : {"sky noon", "sky dusk", "sky night", "sky overcast"}) {
            QPushButton* preset = button(id);
            preset->setMinimumWidth(1); // The four share the panel's width.
            presets->addWidget(preset);
        }
        column->insertLayout(4, presets);
        QWidget* last = view_;
        for (const QLayout* row : {buttons, presets}) {
            for (int index = 0; index < row->count(); ++index) {
                QWidget* next = row->itemAt(index)->widget();
                setTabOrder(std::exchange(last, next), next);
            }
        }

        const auto later = lazily(this, [this] { refresh(); });
        connect(&workspace.bake, &LiveBake::changed, this, later);
        connect(&workspace.editor, &Editor::viewChanged, this, later);
        connect(&workspace.editor.document, &Document::selectionChanged, this, later);
        connect(quality_, &QComboBox::activated, this,
                [this] { workspace_.trigger({"bake " + quality_->currentData().toString().toStdString()}); });
        connect(view_, &QComboBox::activated, this, [this](int chosen) {
            for (int index = 1; index < view_->count(); ++index) {
                workspace_.trigger({view_->itemData(index).toString().toStdString(), {{"on", index == chosen}}});
            }
        });
    }

private:
    QPushButton* button(const char* id) {
        const Command& command = *workspace_.editor.commands.find(id);
        auto* made = new QPushButton(command.title);
        made->setObjectName(id);
        made->setToolTip(command.help);
        connect(made, &QPushButton::clicked, this, [this, id] { workspace_.trigger({id}); });
        return made;
    }

    void refresh() {
        const BakeStatus status = workspace_.bake.status();

        quality_->setCurrentIndex(static_cast<int>(workspace_.bake.quality()));
        view_->setCurrentIndex(static_cast<int>(workspace_.drawOptions.shading));
        const bool isPartlyDone = status.state == State::Baking || status.state == State::Stale;
        progress_->setValue(isPartlyDone ? static_cast<int>(status.done * 100) : 0);
        progress_->setFormat(describe(status));
        refusal_->setText(status.refusal);
        refusal_->setVisible(status.state == State::Refused);
        selection_->setEnabled(!workspace_.editor.document.selection().cells.empty());
        cancel_->setEnabled(status.state == State::Baking);
    }

    Workspace& workspace_;
    QComboBox* quality_ = new QComboBox;
    QComboBox* view_ = new QComboBox;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* refusal_ = plainLabel();
    QPushButton* selection_ = button("bake selection");
    QPushButton* cancel_ = button("bake cancel");
};

} // namespace

QWidget* lightingPanel(Workspace& workspace) {
    return new LightingPanel(workspace);
}

} // namespace corbel
