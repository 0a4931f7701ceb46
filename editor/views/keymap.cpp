#include "views/keymap.h"

#include "input/key_layout.h"

#include <QKeyEvent>
#include <QSettings>

namespace corbel {

Keymap::Keymap(const Registry& registry) : registry_(registry) {
    for (const auto& [id, key] : QSettings().value("keys").toMap().toStdMap()) {
        chosen_[id.toStdString()] = key.toString();
    }
}

QList<QKeySequence> Keymap::keysOf(const Command& command) const {
    const auto chosen = chosen_.find(command.id);
    QList<QKeySequence> keys = QKeySequence::listFromString(chosen == chosen_.end() ? command.key : chosen->second);
    keys.removeAll(QKeySequence());
    return keys;
}

QString Keymap::keyText(const std::string& id) const {
    const Command* command = registry_.find(id);
    if (command) {
        return keysOf(*command).value(0).toString(QKeySequence::NativeText);
    }
    return QString();
}

void Keymap::bind(const std::string& id, const std::optional<QKeySequence>& key) {
    chosen_.erase(id);
    if (key) {
        chosen_[id] = key->toString();
    }
    QVariantMap stored;
    for (const auto& [each, text] : chosen_) {
        stored[QString::fromStdString(each)] = text;
    }
    QSettings().setValue("keys", stored);
    Q_EMIT changed();
}

std::vector<const Command*> Keymap::clashesOf(const Command& command) const {
    const QList<QKeySequence> own = keysOf(command);
    std::vector<const Command*> clashes;
    for (const Command& other : registry_.all()) {
        if (&other != &command && !own.empty() && !other.menu.empty() &&
            std::ranges::any_of(keysOf(other), [&](const QKeySequence& key) { return own.contains(key); })) {
            clashes.push_back(&other);
        }
    }
    return clashes;
}

std::string Keymap::heldCommand(const QKeyEvent& event) const {
    const int place = keyByPlace(event);
    for (const Command& command : registry_.all()) {
        if (command.scope == KeyScope::Held && std::ranges::any_of(keysOf(command), [&](const QKeySequence& each) {
                return each[0].key() == (chosen_.contains(command.id) ? event.key() : place);
            })) {
            return command.id;
        }
    }
    return {};
}

} // namespace corbel

#include "moc_keymap.cpp"
