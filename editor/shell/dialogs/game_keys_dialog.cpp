// The game's keys and volumes.
#include "core/text.h"
#include "input/game_keys.h"
#include "input/key_layout.h"
#include "panels/panel_parts.h"
#include "shell/dialogs/dialogs.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace corbel {

namespace {

class GameKeysDialog : public QDialog {
public:
    GameKeysDialog(Workspace& workspace, QWidget& window) : QDialog(&window), workspace_(workspace) {
        setObjectName("gameKeys");
        setWindowTitle(Text::tr("Game Keys and Volume"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* form = new QFormLayout(this);
        form->addRow(plainLabel(Text::tr("These hold in the player and for a walk in the 3D view.")));
        for (int index = 0; index < gameActionCount; ++index) {
            const auto action = static_cast<GameAction>(index);
            QPushButton* button = buttons_.emplace_back(new QPushButton);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, action] {
                rebound_ = action;
                setFocus();
                refresh();
            });
            form->addRow(GameKeys::titleOf(action), button);
        }
        form->addRow(Text::tr("Volume"), sliderFor(&Volumes::all));
        form->addRow(Text::tr("Music"), sliderFor(&Volumes::music));
        auto* box = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
        connect(box, &QDialogButtonBox::rejected, this, &QDialog::accept);
        connect(box->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this, [this] {
            keys_.restoreDefaults();
            refresh();
        });
        form->addRow(box);
        box->button(QDialogButtonBox::Close)->setDefault(true);
        refresh();
        open();
    }

protected:
    bool event(QEvent* event) override {
        if (!rebound_ || event->type() != QEvent::KeyPress) {
            return QDialog::event(event);
        }
        if (const int key = latinKey(*static_cast<QKeyEvent*>(event)); key != Qt::Key_Escape) {
            keys_.bind(*rebound_, key);
        }
        rebound_.reset();
        refresh();
        return true;
    }

private:
    QSlider* sliderFor(double Volumes::*volume) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(0, 100);
        slider->setValue(qRound(100 * (Volumes::load().*volume)));
        connect(slider, &QSlider::valueChanged, this, [this, volume](int percent) {
            Volumes volumes = Volumes::load();
            volumes.*volume = percent / 100.0;
            volumes.save();
            workspace_.listening.mixer().volumes = volumes;
        });
        return slider;
    }

    void refresh() {
        for (int index = 0; index < gameActionCount; ++index) {
            const auto action = static_cast<GameAction>(index);
            buttons_[index]->setText(rebound_ == action ? Text::tr("Press a key")
                                                        : keys_.keysText(action).replace('&', "&&"));
        }
    }

    Workspace& workspace_;
    GameKeys keys_;
    std::optional<GameAction> rebound_;
    std::vector<QPushButton*> buttons_;
};

} // namespace

void showGameKeysDialog(Workspace& workspace, QWidget& window) {
    new GameKeysDialog(workspace, window);
}

} // namespace corbel
