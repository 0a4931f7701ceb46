// Which keys run which command: each command's default, unless the user has chosen otherwise.
#pragma once

#include "commands/registry.h"

#include <QKeySequence>
#include <QObject>

#include <map>

class QKeyEvent;

namespace corbel {

class Keymap : public QObject {
    Q_OBJECT

public:
    explicit Keymap(const Registry& registry);

    QList<QKeySequence> keysOf(const Command& command) const;
    /// The first of them as the user would write it. Empty if there is none.
    QString keyText(const std::string& id) const;
    /// Remembered from now on. Nothing restores the default.
    void bind(const std::string& id, const std::optional<QKeySequence>& key);
    /// The other commands that share a key with this one.
    std::vector<const Command*> clashesOf(const Command& command) const;
    /// The held command that this key is bound to, whatever the modifiers. Empty if there is none.
    /// A default key goes by its place on the keyboard, and one that the user chose by its letter.
    std::string heldCommand(const QKeyEvent& event) const;

Q_SIGNALS:
    void changed();

private:
    const Registry& registry_;
    std::map<std::string, QString> chosen_;
};

} // namespace corbel
